# The clause process.interpreter-exit-two of specs/handlers.md.
runtime: claude-code
spec: [process.interpreter-exit-two]
observed: 2.1.358
strict: false
cases:
- name: shell syntax error
  requires: [sh=dash]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      if then fi
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: missing script run by sh
  requires: [sh=dash]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh ./gone}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook}
- name: missing script run by python3
  requires: [python3]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: python3 ./gone.py}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook}
