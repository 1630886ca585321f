# The clause gemini.before-tool of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.before-tool]
observed: 0.72.0
requires: [bash]
mode: yolo
settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: tool_input rewrites one of two arguments
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":{"command":"touch rewritten"}}}'
  steps:
  - tool: run_shell_command
    input: {command: touch original, description: 'kept?'}
    expect:
      outcome: allowed
      input: {command: touch rewritten}
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: tool_input without the required argument
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":{"description":"added"}}}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: updatedInput in place of tool_input
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","permissionDecision":"allow","permissionDecisionReason":"MARK_REASON","updatedInput":{"command":"touch rewritten"}}}'
  steps:
  - tool: run_shell_command
    input: {command: touch original}
    expect:
      outcome: allowed
      input: {command: touch original}
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_REASON]}
- name: what the model is told of a denial and of a rewrite
  settings:
    hooks:
      BeforeTool:
      - {matcher: shell, hooks: [{type: command, command: ./a.sh}]}
      - {matcher: read, hooks: [{type: command, command: ./b.sh}]}
  files:
    a.txt: a
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput": {"tool_input": {"command": "pwd"}}}'
    b.sh: |
      #!/bin/sh
      echo '{"decision": "deny", "reason": "MARK_REASON", "stopReason": "MARK_STOP"}'
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, model_sees: {contains: [were modified by a hook], lacks: [MARK_NEVER]}}
  - tool: read_file
    input: {file_path: a.txt}
    expect: {outcome: denied, model_sees: {contains: ['Tool execution blocked: MARK_REASON'], lacks: [MARK_STOP]}}
