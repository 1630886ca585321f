# The clause gemini.disabled of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.disabled]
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
- name: hooksConfig.enabled false
  settings:
    hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}
    hooksConfig: {enabled: false}
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_REASON, MARK_RESULT]}
- name: hooksConfig.disabled by name and by command
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: $GEMINI_PROJECT_DIR/a.sh, name: guard}
        - {type: command, command: $GEMINI_PROJECT_DIR/b.sh}
    hooksConfig: {disabled: [guard, $GEMINI_PROJECT_DIR/b.sh]}
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_REASON, MARK_RESULT]}
