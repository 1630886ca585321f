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
