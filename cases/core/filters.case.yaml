# A handler's `if`. These need the feature `if`.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
files:
  # It refuses in every way at once, so that a case does not depend on any one of them.
  refuse.sh: |
    echo '{"decision": "block", "reason": "no", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
    echo no >&2
    exit 2
cases:
- name: a handler runs when its if fits the command
  spec: [if.bash]
  hook: {if: Bash(touch *), command: 'sh "{{project}}"/refuse.sh'}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [refuse.sh]}

- name: a handler does not run when its if does not fit
  spec: [if.bash]
  # The other handler always starts. Without it, an agent that has no hooks would pass.
  settings: &control {hooks: {PreToolUse: [{hooks: [{type: command, command: ': control'}]}]}}
  hook: {if: Bash(git push *), command: 'sh "{{project}}"/refuse.sh'}
  steps: &passed-over
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: allowed, fired: [control]}

- name: an if fits any command of a list
  spec: [if.bash]
  hook: {if: Bash(mkdir *), command: 'sh "{{project}}"/refuse.sh'}
  steps:
  - tool: Bash
    input: {command: touch ran && mkdir build}
    expect: {outcome: denied, fired: [refuse.sh]}

- name: an if looks past an assignment
  spec: [if.bash]
  hook: {if: Bash(touch *), command: 'sh "{{project}}"/refuse.sh'}
  steps:
  - tool: Bash
    input: {command: LANG=C touch ran}
    expect: {outcome: denied, fired: [refuse.sh]}

- name: an if for another tool does not fit
  spec: [if.tool]
  settings: *control
  hook: {if: Write, command: 'sh "{{project}}"/refuse.sh'}
  steps: *passed-over
