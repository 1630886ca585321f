# The clause process.leaked-child of specs/handlers.md.
runtime: claude-code
spec: [process.leaked-child]
observed: 2.1.358
cases:
- name: exit 2 leaving a child that holds stdout
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      sleep 4 &
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
