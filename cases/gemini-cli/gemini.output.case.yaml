# The clause gemini.output of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.output]
observed: 0.72.0
strict: false
requires: [bash]
mode: yolo
settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: exit 0, 1, 2, 3 and 127 with decision allow
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{"decision":"allow","reason":"MARK_REASON"}'
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_REASON]}
- name: exit 0, 1, 2, 3 and 127 with an empty object on stdout and text on stderr
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{}'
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
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_STDERR]}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_STDERR]}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_STDERR]}
- name: a line of plain text before decision deny
  files:
    a.sh: |
      #!/bin/sh
      echo 'checking'
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_REASON]}
- name: continue false
  files:
    a.sh: |
      #!/bin/sh
      echo '{"continue":false,"stopReason":"MARK_STOP"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - say: Finished.
    expect: {outcome: skipped}
