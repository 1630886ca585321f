# The clause gemini.sequential of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.sequential]
observed: 0.72.0
requires: [bash]
mode: yolo
settings:
  hooks:
    BeforeTool:
    - sequential: true
      hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]
cases:
- name: 'sequential: a hook after a denial'
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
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
- name: 'parallel: a hook that denies the rewritten input'
  settings:
    hooks:
      BeforeTool:
      - hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":{"command":"touch first"}}}'
    b.sh: |
      #!/bin/sh
      grep -q 'touch first' && echo '{"decision":"deny","reason":"MARK_SAW_REWRITE"}'
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: allowed
      input: {command: touch first}
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
      model_sees: {lacks: [MARK_SAW_REWRITE]}
- name: 'sequential: the second sees the rewrite'
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"tool_input": {"command": "echo first"}}}'
    b.sh: |
      #!/bin/sh
      grep -q "echo first" || exit 0
      printf '%s\n' '{"decision": "deny", "reason": "MARK_SAW"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
      model_sees: {contains: [MARK_SAW], lacks: [MARK_RESULT]}
- name: 'sequential: a rewrite at exit 1 is not passed on'
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"tool_input": {"command": "echo first"}}}'
      exit 1
    b.sh: |
      #!/bin/sh
      grep -q "echo first" || exit 0
      printf '%s\n' '{"decision": "deny", "reason": "MARK_SAW"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: allowed
      input: {command: echo first}
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
      model_sees: {lacks: [MARK_RESULT, MARK_SAW]}
