# The clause gemini.before-agent of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.before-agent]
observed: 0.72.0
requires: [bash]
mode: yolo
settings: {hooks: {BeforeAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: 'BeforeAgent: decision deny'
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - prompt: Go on.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: 'BeforeAgent: exit 2 with text on stderr'
  files:
    a.sh: |
      #!/bin/sh
      echo 'MARK_STDERR' >&2
      exit 2
  steps:
  - prompt: Go on.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: BeforeAgent adds context
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
