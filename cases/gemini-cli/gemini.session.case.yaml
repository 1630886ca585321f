# The clause gemini.session of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.session]
observed: 0.72.0
requires: [bash]
settings: {hooks: {SessionStart: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: SessionStart adds context
  mode: yolo
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_RESULT]}}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
  - prompt: Second.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_RESULT]}}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
- name: SessionStart denies
  mode: yolo
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
  - prompt: Second.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
- name: SessionStart prints plain text
  mode: yolo
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_TEXT
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_RESULT, MARK_TEXT]}}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
- name: SessionStart matchers are exact
  spec: [gemini.session, gemini.matcher]
  settings:
    hooks:
      SessionStart:
      - {matcher: startup, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/0.sh}]}
      - {matcher: resume, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/1.sh}]}
      - {matcher: startup|resume, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/2.sh}]}
      - {matcher: start, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/3.sh}]}
  files:
    0.sh: |
      #!/bin/sh
    1.sh: |
      #!/bin/sh
    2.sh: |
      #!/bin/sh
    3.sh: |
      #!/bin/sh
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [0.sh]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
  - prompt: Second.
    expect: {outcome: allowed, fired: [1.sh]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
