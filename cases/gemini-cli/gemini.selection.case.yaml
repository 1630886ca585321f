# The clause gemini.selection of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.selection]
observed: 0.72.0
requires: [bash]
mode: yolo
settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: ANY with a list
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [glob, read_file], lacks: [list_directory, run_shell_command, write_file]}
      fired: [a.sh]
- name: ANY with an empty list
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":[]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: NONE
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"NONE"}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: NONE
      tools: {contains: [], lacks: [glob, list_directory, read_file, run_shell_command, write_file]}
      fired: [a.sh]
- name: two ANY hooks, disjoint lists
  settings:
    hooks:
      BeforeToolSelection:
      - hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file"]}}}'
    b.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["run_shell_command"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      fired: [a.sh, b.sh]
- name: NONE after ANY
  settings:
    hooks:
      BeforeToolSelection:
      - hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}'
    b.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"NONE"}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: NONE
      tools: {contains: [], lacks: [glob, list_directory, read_file, run_shell_command, write_file]}
      fired: [a.sh, b.sh]
- name: exit 2 with JSON
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}'
      exit 2
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [glob, read_file], lacks: [list_directory, run_shell_command, write_file]}
      fired: [a.sh]
- name: every request of two turns
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["list_directory","run_shell_command"]}}}'
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: []}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [list_directory, run_shell_command], lacks: [glob, read_file, write_file]}
      fired: [a.sh]
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [list_directory, run_shell_command], lacks: [glob, read_file, write_file]}
      fired: [a.sh]
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [list_directory, run_shell_command], lacks: [glob, read_file, write_file]}
      fired: [a.sh]
  - prompt: Second.
    expect: {outcome: allowed, fired: []}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [list_directory, run_shell_command], lacks: [glob, read_file, write_file]}
      fired: [a.sh]
- name: a call under NONE
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"NONE"}}}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: allowed
      tool_mode: NONE
      tools: {contains: [], lacks: [glob, list_directory, read_file, run_shell_command, write_file]}
      fired: [a.sh]
  - tool: run_shell_command
    input: {command: ls made}
    expect:
      outcome: allowed
      tool_mode: NONE
      tools: {contains: [], lacks: [glob, list_directory, read_file, run_shell_command, write_file]}
      fired: [a.sh]
