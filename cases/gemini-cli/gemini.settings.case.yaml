# The clause gemini.settings of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.settings]
observed: 0.72.0
requires: [bash]
mode: yolo
files:
  note.txt: |
    MARK_RESULT
  a.sh: |
    #!/bin/sh
    printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
  b.sh: |
    #!/bin/sh
cases:
- name: a handler without a type beside a sound one
  settings:
    hooks:
      BeforeTool: [{hooks: [{command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [b.sh]
      model_sees: {lacks: [MARK_REASON, MARK_RESULT]}
- name: a Claude Code event beside a sound one
  settings:
    hooks:
      PreToolUse: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]
      BeforeTool:
      - {type: command, command: $GEMINI_PROJECT_DIR/a.sh}
      - {hooks: [{type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [b.sh]
      model_sees: {lacks: [MARK_REASON, MARK_RESULT]}
- name: settings with comments
  files:
    .gemini/settings.json: |-
      // guard
      {"hooks": {"BeforeTool": [{"hooks": [{"type": "command", "command": "$GEMINI_PROJECT_DIR/a.sh"}]}]}}
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
- name: numbers and booleans may be written as text
  hook: 'echo no >&2; exit 2'
  settings: {hooksConfig: {enabled: 'false'}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
