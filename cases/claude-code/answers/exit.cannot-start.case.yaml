# The clause exit.cannot-start of specs/answers.md.
runtime: claude-code
spec: [exit.cannot-start]
observed: 2.1.358
strict: false
cases:
- name: a plugin's placeholder outside a plugin
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "$CLAUDE_PROJECT_DIR"/one.sh ${CLAUDE_PLUGIN_ROOT}'}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh $CLAUDE_PLUGIN_ROOT}
  files:
    one.sh: |
      echo MARK_STDERR >&2
      exit 2
    two.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [two.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: missing script run directly
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./gone}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: script without the execute bit
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./guard}]}]}}
  files:
    guard: |
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: shebang ending in CRLF
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./guard}]}]}}
  files:
    guard: "#!/bin/sh\r\nexit 2\r\n"
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
