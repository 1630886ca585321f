# The clause exit.silence-is-no-decision of specs/answers.md.
runtime: claude-code
spec: [exit.silence-is-no-decision]
observed: 2.1.358
cases:
- name: a silent exit 0 approves nothing
  hook:
    command: exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [exit 0]}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: [exit 0]}
