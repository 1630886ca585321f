# Added context and `"continue": false` on each event.
runtime: gemini-cli
observed: 0.72.0
requires: [bash]
mode: yolo
files:
  a.sh: |
    #!/bin/sh
    printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
  note.txt: |
    MARK_RESULT
cases:
- name: SessionStart says continue false
  spec: [gemini.session]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files: &files-1
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_RESULT, MARK_STOP]}}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
  - prompt: Second.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_RESULT, MARK_STOP]}}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
- name: BeforeAgent says continue false
  spec: [gemini.before-agent]
  settings: {hooks: {BeforeAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files: *files-1
  steps:
  - prompt: First.
    expect: {outcome: denied, fired: [a.sh]}
  - {tool: list_directory, input: {dir_path: .}, expect: {outcome: skipped}}
  - say: Finished.
    expect: {outcome: skipped}
- name: BeforeModel adds context
  spec: [gemini.model]
  settings: {hooks: {BeforeModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: AfterModel adds context
  spec: [gemini.model]
  settings: {hooks: {AfterModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: AfterTool adds context
  spec: [gemini.after-tool]
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_CONTEXT, MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_RESULT]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
- name: AfterTool says continue false
  spec: [gemini.after-tool]
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files: *files-1
  steps:
  - {tool: read_file, input: {file_path: note.txt}, expect: {outcome: allowed, fired: [a.sh]}}
  - {tool: list_directory, input: {dir_path: .}, expect: {outcome: skipped}}
  - say: Finished.
    expect: {outcome: skipped}
- name: AfterAgent adds context
  spec: [gemini.after-agent]
  settings: {hooks: {AfterAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - say: Again.
    expect: {outcome: skipped}
- name: AfterAgent says continue false
  spec: [gemini.after-agent]
  settings: {hooks: {AfterAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files: *files-1
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_RESULT, MARK_STOP]}}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT, MARK_STOP]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - say: Again.
    expect: {outcome: skipped}
- name: BeforeTool adds context
  spec: [gemini.before-tool]
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_RESULT], lacks: [MARK_CONTEXT]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
- name: BeforeTool says continue false
  spec: [gemini.before-tool]
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files: *files-1
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - say: Finished.
    expect: {outcome: skipped}
- name: BeforeToolSelection adds context
  spec: [gemini.selection]
  settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_RESULT], lacks: [MARK_CONTEXT]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: BeforeToolSelection says continue false
  spec: [gemini.selection]
  settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files: *files-1
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_RESULT], lacks: [MARK_STOP]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: SessionEnd adds context
  spec: [gemini.session]
  settings: {hooks: {SessionEnd: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
  - prompt: Second.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
- name: PreCompress adds context
  spec: [gemini.session]
  settings: {hooks: {PreCompress: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
