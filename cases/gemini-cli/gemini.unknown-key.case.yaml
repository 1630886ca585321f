# The clause gemini.unknown-key of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.unknown-key]
observed: 0.72.0
requires: [bash]
cases:
- name: a timeout in quotes, and if
  mode: yolo
  settings:
    hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh, timeout: '5000', if: glob(x)}]}]}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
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
