# The clause gemini.exit-codes of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.exit-codes]
observed: 0.72.0
strict: false
requires: [bash]
mode: yolo
settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: exit 0, 1, 2, 3 and 127 with no output
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: exit 0, 1, 2, 3 and 127 with plain text on stderr
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo 'MARK_STDERR' >&2
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_STDERR]}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_STDERR]}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_STDERR]}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_STDERR]}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_STDERR]}
