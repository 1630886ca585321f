runtime: claude-code
project: .
requires: [jq]
cases:
- name: refuses to destroy work
  spec: [exit.two-outranks-json]
  steps:
  - tool: Bash
    input: {command: rm -rf build}
    expect: {outcome: denied, by: hook, model_sees: {contains: [whole tree]}}
  - tool: Bash
    input: {command: ls && sudo rm -f -r build}
    expect: {outcome: denied, by: hook}
  - tool: Bash
    input: {command: git -C . push --force origin main}
    expect: {outcome: denied, by: hook, model_sees: {contains: [shared history]}}
  - tool: Bash
    input: {command: git reset --hard HEAD~1}
    expect: {outcome: denied, by: hook}

- name: leaves the rest to the permission rules
  spec: [exit.silence-is-no-decision]
  steps:
  - tool: Bash
    input: {command: ls -R}
    expect: {outcome: allowed, fired: [destructive-guard.sh]}
  - tool: Bash
    input: {command: echo 'never rm -rf'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push --force-with-lease}
    expect: {outcome: asked, verdict: none}
