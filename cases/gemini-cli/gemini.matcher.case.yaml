# The clause gemini.matcher of specs/gemini.md.
runtime: gemini-cli
requires: [bash]
mode: yolo
cases:
- name: 'matchers: exact, substring, regex, alternation, anchored, other case'
  spec: [gemini.matcher]
  observed: 0.72.0
  settings:
    hooks:
      BeforeTool:
      - {matcher: run_shell_command, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/exact.sh}]}
      - {matcher: shell, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/substring.sh}]}
      - {matcher: ^run_.*d$, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/regex.sh}]}
      - {matcher: glob|list_directory, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/alternation.sh}]}
      - {matcher: ^shell$, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/anchored.sh}]}
      - {matcher: RUN_SHELL_COMMAND, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/upper.sh}]}
      - {matcher: Bash, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/bash.sh}]}
  files:
    exact.sh: |
      #!/bin/sh
      exit 0
    substring.sh: |
      #!/bin/sh
      exit 0
    regex.sh: |
      #!/bin/sh
      exit 0
    alternation.sh: |
      #!/bin/sh
      exit 0
    anchored.sh: |
      #!/bin/sh
      exit 0
    upper.sh: |
      #!/bin/sh
      exit 0
    bash.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [exact.sh, regex.sh, substring.sh]
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [alternation.sh]
- name: 'matchers: star, empty, absent, invalid, padded, comma'
  spec: [gemini.matcher]
  observed: 0.72.0
  settings:
    hooks:
      BeforeTool:
      - {matcher: '*', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/star.sh}]}
      - {matcher: '', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/empty.sh}]}
      - {hooks: [{type: command, command: $GEMINI_PROJECT_DIR/absent.sh}]}
      - {matcher: run_shell_command(, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/invalid.sh}]}
      - {matcher: '*_command', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/leading-star.sh}]}
      - {matcher: ' run_shell_command ', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/padded.sh}]}
      - {matcher: 'run_shell_command,list_directory', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/comma.sh}]}
  files:
    star.sh: |
      #!/bin/sh
      exit 0
    empty.sh: |
      #!/bin/sh
      exit 0
    absent.sh: |
      #!/bin/sh
      exit 0
    invalid.sh: |
      #!/bin/sh
      exit 0
    leading-star.sh: |
      #!/bin/sh
      exit 0
    padded.sh: |
      #!/bin/sh
      exit 0
    comma.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [absent.sh, empty.sh, padded.sh, star.sh]
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [absent.sh, empty.sh, star.sh]
- name: MCP tools and a batch
  spec: [gemini.matcher, gemini.before-tool]
  observed: "0.72.0"
  hook: {matcher: mcp_notes_write, command: echo no; exit 2}
  steps:
  - calls:
    - {tool: mcp_notes_read, expect: {outcome: allowed}}
    - {tool: mcp_notes_write, expect: {outcome: denied, by: hook}}
    expect: {fired: ["echo no; exit 2"]}
