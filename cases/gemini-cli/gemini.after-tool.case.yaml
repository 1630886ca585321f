# The clause gemini.after-tool of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.after-tool]
observed: 0.72.0
requires: [bash]
mode: yolo
settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
files:
  note.txt: |
    MARK_RESULT
cases:
- name: 'AfterTool: additionalContext'
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"AfterTool","additionalContext":"MARK_CONTEXT"}}'
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_CONTEXT, MARK_RESULT]}
- name: 'AfterTool: decision deny'
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
- name: 'AfterTool: exit 2 with text on stderr'
  files:
    a.sh: |
      #!/bin/sh
      echo 'MARK_STDERR' >&2
      exit 2
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_STDERR], lacks: [MARK_RESULT]}
- name: AfterTool fires for a command that fails
  files:
    a.sh: |
      #!/bin/sh
  steps:
  - tool: run_shell_command
    input: {command: 'false'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
- name: context beside a withheld result
  settings:
    hooks:
      AfterTool:
      - hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_A"}}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_A, MARK_RESULT]}
- name: 'added context is wrapped, and its angle brackets are escaped'
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput": {"additionalContext": "a <b>"}}'
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, model_sees: {contains: ['<hook_context>a &lt;b&gt;</hook_context>']}}
