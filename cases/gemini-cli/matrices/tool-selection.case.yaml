# Answers to BeforeToolSelection, alone and in pairs.
runtime: gemini-cli
spec: [gemini.selection]
observed: 0.72.0
requires: [bash]
mode: yolo
settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: AUTO with a list
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"AUTO","allowedFunctionNames":["read_file","glob"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, read_file], lacks: [list_directory, run_shell_command, write_file]}
      fired: [a.sh]
- name: AUTO with an empty list
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"AUTO","allowedFunctionNames":[]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: NONE with a list
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"NONE","allowedFunctionNames":["read_file","glob"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: NONE
      tools: {contains: [], lacks: [glob, list_directory, read_file, run_shell_command, write_file]}
      fired: [a.sh]
- name: ANY with only unknown names
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["no_such_tool","Read"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [], lacks: [glob, list_directory, read_file, run_shell_command, write_file]}
      fired: [a.sh]
- name: ANY with a string in place of the list
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":"read_file"}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [], lacks: [glob, list_directory, read_file, run_shell_command, write_file]}
      fired: [a.sh]
- name: lower-case any with a list
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"any","allowedFunctionNames":["read_file","glob"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, read_file], lacks: [list_directory, run_shell_command, write_file]}
      fired: [a.sh]
- name: lower-case none
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"none"}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: two sequential ANY hooks, disjoint lists
  settings:
    hooks:
      BeforeToolSelection:
      - sequential: true
        hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]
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
- name: a user list and a project list
  settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/project.sh}]}]}}
  user_settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/user.sh}]}]}}
  files:
    project.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["run_shell_command"]}}}'
    user.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      fired: [project.sh, user.sh]
- name: AUTO with no list beside ANY
  settings: &settings-1
    hooks:
      BeforeToolSelection:
      - hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}'
    b.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"AUTO"}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [glob, read_file], lacks: [list_directory, run_shell_command, write_file]}
      fired: [a.sh, b.sh]
- name: AUTO with a list beside ANY
  settings: *settings-1
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file"]}}}'
    b.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"AUTO","allowedFunctionNames":["run_shell_command"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      fired: [a.sh, b.sh]
- name: a silent hook beside ANY
  settings: *settings-1
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}'
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [glob, read_file], lacks: [list_directory, run_shell_command, write_file]}
      fired: [a.sh, b.sh]
- name: a silent hook alone
  files:
    a.sh: |
      #!/bin/sh
      exit 0
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: exit 1 with JSON
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}'
      exit 1
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [glob, read_file], lacks: [list_directory, run_shell_command, write_file]}
      fired: [a.sh]
- name: exit 2 without JSON
  files:
    a.sh: |
      #!/bin/sh
      echo 'MARK_STDERR' >&2
      exit 2
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_STDERR]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: JSON on stderr
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}' >&2
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [glob, read_file], lacks: [list_directory, run_shell_command, write_file]}
      fired: [a.sh]
- name: a line of plain text before the JSON
  files:
    a.sh: |
      #!/bin/sh
      echo 'checking'
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: invalid JSON
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: timeout 500 on a hook that prints and then takes 2 s
  strict: false
  settings:
    hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh, timeout: 500}]}]}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}'
      sleep 2
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: the flat shape with allowedToolNames
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","mode":"ANY","allowedToolNames":["read_file","glob"]}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: allowedToolNames inside toolConfig
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedToolNames":["read_file","glob"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: toolConfig with no hookEventName
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","glob"]}}}'
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [glob, read_file], lacks: [list_directory, run_shell_command, write_file]}
      fired: [a.sh]
- name: a list given for the first request only
  files:
    a.sh: |
      #!/bin/sh
      [ -e seen ] && exit 0
      touch seen
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["list_directory"]}}}'
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: ANY
      tools: {contains: [list_directory], lacks: [glob, read_file, run_shell_command, write_file]}
      fired: [a.sh]
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: a matcher that names nothing
  settings:
    hooks:
      BeforeToolSelection: [{matcher: no_such_thing, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]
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
- name: ANY naming a tool in tools.exclude
  spec: [gemini.selection, gemini.tool-settings]
  settings:
    tools: {exclude: [run_shell_command]}
    hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeToolSelection","toolConfig":{"mode":"ANY","allowedFunctionNames":["read_file","run_shell_command"]}}}'
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: unavailable
      tool_mode: ANY
      tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}
      fired: [a.sh]
