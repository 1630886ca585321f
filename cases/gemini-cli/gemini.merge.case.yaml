# The clause gemini.merge of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.merge]
observed: 0.72.0
requires: [bash]
mode: yolo
settings:
  hooks:
    BeforeTool:
    - {hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}
cases:
- name: the same command in two groups
  settings:
    hooks:
      BeforeTool:
      - {matcher: run_shell_command, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}
      - {matcher: '*', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: ask beside deny
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      echo '{"decision":"ask"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
      model_sees: {contains: [MARK_REASON]}
- name: ask beside allow
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask"}'
    b.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: asked
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
- name: two denials
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "block", "reason": "MARK_SECOND"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
      model_sees: {contains: [MARK_REASON, MARK_SECOND], lacks: [MARK_RESULT]}
- name: the reason of an allow beside a denial
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "allow", "reason": "MARK_SECOND"}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
      model_sees: {contains: [MARK_REASON, MARK_SECOND], lacks: [MARK_RESULT]}
- name: two rewrites
  files:
    a.sh: |
      #!/bin/sh
      sleep 0.3
      printf '%s\n' '{"hookSpecificOutput": {"tool_input": {"command": "echo a", "description": "a"}}}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"tool_input": {"command": "echo b"}}}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: allowed
      input: {command: echo b}
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
      model_sees: {lacks: [MARK_RESULT]}
- name: two contexts after a call
  settings:
    hooks:
      AfterTool:
      - hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_A"}}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_B"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
      model_sees: {contains: [MARK_A, MARK_B, MARK_RESULT]}
- name: the same command under two names
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: $GEMINI_PROJECT_DIR/b.sh, name: one}
        - {type: command, command: $GEMINI_PROJECT_DIR/b.sh, name: two}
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
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [b.sh, b.sh]
      model_sees: {lacks: [MARK_REASON, MARK_RESULT]}
