# The clause exit.two-outranks-json of specs/answers.md.
runtime: claude-code
spec: [exit.two-outranks-json]
observed: 2.1.358
cases:
- name: exit 2 with empty stderr
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
