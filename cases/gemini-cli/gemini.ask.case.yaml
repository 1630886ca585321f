# The clause gemini.ask of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.ask]
observed: 0.72.0
requires: [bash]
settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: exit 0 with decision ask
  mode: yolo
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask","reason":"MARK_REASON"}'
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: asked
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: a call after an ask
  mode: yolo
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "ask"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: asked
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: skipped}
- name: ask against a mode that denies
  mode: plan
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "ask"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: asked
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
  - say: Finished.
    expect: {outcome: skipped}
- name: a notification describes the command
  mode: yolo
  settings:
    hooks:
      BeforeTool: [{hooks: [{type: command, command: ./ask.sh}]}]
      Notification: [{hooks: [{type: command, command: 'cat > seen'}]}]
      BeforeAgent: [{hooks: [{type: command, command: ./tell.sh}]}]
  requires: [bash, jq]
  files:
    ask.sh: |
      #!/bin/sh
      echo '{"decision": "ask"}'
    tell.sh: |
      #!/bin/sh
      [ -f seen ] && jq -c '{hookSpecificOutput: {additionalContext: tostring}}' seen
      exit 0
  steps:
  - prompt: Go.
    expect: {outcome: allowed, fired: [tell.sh]}
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: asked, fired: [ask.sh, "cat > seen"]}
  - prompt: Again.
    expect:
      outcome: allowed
      model_sees:
        contains:
        - '"type":"exec"'
        - '"rootCommand":"touch"'
        - '"notification_type":"ToolPermission"'
        - Tool Confirm Shell Command requires execution
