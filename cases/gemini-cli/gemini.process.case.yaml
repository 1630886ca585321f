# The clause gemini.process of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.process]
observed: 0.72.0
requires: [bash]
mode: yolo
cases:
- name: a hook command that does not exist
  strict: false
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: $GEMINI_PROJECT_DIR/missing}
        - {type: command, command: $GEMINI_PROJECT_DIR/other.sh}
  files:
    other.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
- name: timeout 500 on a hook that denies and then takes 2 s
  strict: false
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh, timeout: 500}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
      sleep 2
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_REASON]}
- name: timeout 5000 on a hook that denies after 1 s
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh, timeout: 5000}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      sleep 1
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
- name: a timeout meant as seconds
  strict: false
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a, timeout: 5}]}]}}
  files:
    a: |
      #!/bin/sh
      sleep 0.2
      printf '%s\n' '{"decision": "deny"}'
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
- name: the shell is bash, and env is passed
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: '[[ -n $BASH_VERSION && $OWN = 1 ]] && "$CLAUDE_PROJECT_DIR"/a.sh', env: {OWN: '1'}}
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
- name: variables in a command are filled in early
  settings:
    hooks: {BeforeTool: [{hooks: [{type: command, command: '[ ''$GIVEN'' = yes ] && ${GEMINI_PROJECT_DIR}/a.sh'}]}]}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
  env:
    GIVEN: 'yes'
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
- name: 'a child that holds stdout past the timeout voids a denial'
  strict: false
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: 'echo ''{"decision":"deny","reason":"r"}''; sleep 3 &', timeout: 1000}]}]}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: ['echo ''{"decision":"deny","reason":"r"}''; sleep 3 &']}
