# Expectations observed on Gemini CLI 0.72.0, headless, Linux.
runtime: gemini-cli
observed: 0.72.0
requires: [bash]
cases:
- name: SessionStart adds context
  spec: [gemini.session]
  mode: yolo
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
  - prompt: Second.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
- name: SessionStart says continue false
  spec: [gemini.session]
  mode: yolo
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_RESULT, MARK_STOP]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
  - prompt: Second.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_RESULT, MARK_STOP]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
- name: SessionStart denies
  spec: [gemini.session]
  mode: yolo
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
  - prompt: Second.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
- name: BeforeAgent adds context
  spec: [gemini.before-agent]
  mode: yolo
  settings: {hooks: {BeforeAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
- name: BeforeAgent says continue false
  spec: [gemini.before-agent]
  mode: yolo
  settings: {hooks: {BeforeAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: denied, fired: [a.sh]}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: skipped}
  - say: Finished.
    expect: {outcome: skipped}
- name: BeforeModel adds context
  spec: [gemini.model]
  mode: yolo
  settings: {hooks: {BeforeModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: BeforeModel says continue false
  spec: [gemini.model]
  mode: yolo
  settings: {hooks: {BeforeModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: denied, fired: []}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: skipped}
  - say: Finished.
    expect: {outcome: skipped}
- name: BeforeModel denies
  spec: [gemini.model]
  mode: yolo
  settings: {hooks: {BeforeModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: denied, fired: []}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: skipped}
  - say: Finished.
    expect: {outcome: skipped}
- name: AfterModel adds context
  spec: [gemini.model]
  mode: yolo
  settings: {hooks: {AfterModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: AfterModel denies
  spec: [gemini.model]
  mode: yolo
  settings: {hooks: {AfterModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: AfterTool adds context
  spec: [gemini.after-tool]
  mode: yolo
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
- name: AfterTool says continue false
  spec: [gemini.after-tool]
  mode: yolo
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: skipped}
  - say: Finished.
    expect: {outcome: skipped}
- name: AfterAgent adds context
  spec: [gemini.after-agent]
  mode: yolo
  settings: {hooks: {AfterAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - say: Again.
    expect: {outcome: skipped}
- name: AfterAgent says continue false
  spec: [gemini.after-agent]
  mode: yolo
  settings: {hooks: {AfterAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_RESULT, MARK_STOP]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT, MARK_STOP]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - say: Again.
    expect: {outcome: skipped}
- name: BeforeTool adds context
  spec: [gemini.before-tool]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_RESULT], lacks: [MARK_CONTEXT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
- name: BeforeTool says continue false
  spec: [gemini.before-tool]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: BeforeToolSelection adds context
  spec: [gemini.selection]
  mode: yolo
  settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_RESULT], lacks: [MARK_CONTEXT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: BeforeToolSelection says continue false
  spec: [gemini.selection]
  mode: yolo
  settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_RESULT], lacks: [MARK_STOP]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: SessionEnd adds context
  spec: [gemini.session]
  mode: yolo
  settings: {hooks: {SessionEnd: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
  - prompt: Second.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
- name: PreCompress adds context
  spec: [gemini.session]
  mode: yolo
  settings: {hooks: {PreCompress: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
- name: SessionStart prints plain text
  spec: [gemini.session]
  mode: yolo
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_TEXT
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_RESULT, MARK_TEXT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: []}
- name: SessionStart matchers are exact
  spec: [gemini.session, gemini.matcher]
  settings: {hooks: {SessionStart: [{matcher: startup, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/0.sh}]}, {matcher: resume, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/1.sh}]}, {matcher: startup|resume, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/2.sh}]}, {matcher: start, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/3.sh}]}]}}
  files:
    0.sh: |
      #!/bin/sh
    1.sh: |
      #!/bin/sh
    2.sh: |
      #!/bin/sh
    3.sh: |
      #!/bin/sh
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [0.sh]}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: []}
  - prompt: Second.
    expect: {outcome: allowed, fired: [1.sh]}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: []}
- name: AfterAgent always denies
  spec: [gemini.after-agent]
  mode: yolo
  settings: {hooks: {AfterAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo x >> count; [ $(wc -l < count) -gt 12 ] && exit 0
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - say: Try 0.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 1.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 2.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 3.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 4.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 5.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 6.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 7.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 8.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 9.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 10.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 11.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Try 12.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - say: Try 13.
    expect: {outcome: skipped}
- name: AfterAgent denies, and a call follows
  spec: [gemini.after-agent]
  mode: yolo
  settings: {hooks: {AfterAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo MARK_REASON >&2; exit 2
    note.txt: |
      MARK_RESULT
  steps:
  - say: Finished.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
  - say: Again.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
  - say: Third.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: AfterTool fires for a command that fails
  spec: [gemini.after-tool]
  mode: yolo
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: 'false'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
- name: AfterModel replaces the reply
  spec: [gemini.model]
  mode: yolo
  settings: {hooks: {AfterModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"llm_response": {"candidates": [{"content": {"role": "model", "parts": ["MARK_REPLY"]}, "finishReason": "STOP"}]}}}'
    note.txt: |
      MARK_RESULT
  steps:
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: odd answers
  spec: [gemini.output]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(cat) in
      *'echo string'*) printf '%s' '"{\"decision\":\"deny\"}"' ;;
      *'echo quoted'*) echo '"words"'; exit 2 ;;
      *'echo number'*) echo 42; exit 2 ;;
      *'echo list'*) echo '[{"decision":"deny"}]'; exit 2 ;;
      *'echo upper'*) echo '{"decision":"DENY"}' ;;
      *'echo bare'*) echo '{"decision":"deny"}' ;;
      *'echo claude'*) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}' ;;
      *'echo signal'*) echo MARK_TEXT; kill -9 $$ ;;
      *'echo blank'*) echo ' '; echo MARK_TEXT >&2; exit 2 ;;
      *'echo both'*) echo MARK_OUT; echo MARK_TEXT >&2; exit 2 ;;
      *'echo stop'*) echo '{"decision":"deny","reason":"MARK_OUT","stopReason":"MARK_TEXT"}' ;;
      *'echo message'*) echo '{"systemMessage":"MARK_TEXT"}' ;;
      esac
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: echo string}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo quoted}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo number}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo list}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo upper}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo bare}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo claude}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo signal}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo blank}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_TEXT], lacks: [MARK_OUT, MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo both}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_OUT], lacks: [MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo stop}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_OUT], lacks: [MARK_RESULT, MARK_TEXT]}}
  - tool: run_shell_command
    input: {command: echo message}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}}
- name: a call after an ask
  spec: [gemini.ask]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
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
    expect: {outcome: asked, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: skipped}
- name: ask against a mode that denies
  spec: [gemini.ask]
  mode: plan
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "ask"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: two denials
  spec: [gemini.merge]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "block", "reason": "MARK_SECOND"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON, MARK_SECOND], lacks: [MARK_RESULT]}}
- name: the reason of an allow beside a denial
  spec: [gemini.merge]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "allow", "reason": "MARK_SECOND"}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON, MARK_SECOND], lacks: [MARK_RESULT]}}
- name: two rewrites
  spec: [gemini.merge]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      sleep 0.3
      printf '%s\n' '{"hookSpecificOutput": {"tool_input": {"command": "echo a", "description": "a"}}}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"tool_input": {"command": "echo b"}}}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: allowed, input: {command: echo b}, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_RESULT]}}
- name: 'sequential: the second sees the rewrite'
  spec: [gemini.sequential]
  mode: yolo
  settings: {hooks: {BeforeTool: [{sequential: true, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"tool_input": {"command": "echo first"}}}'
    b.sh: |
      #!/bin/sh
      grep -q "echo first" || exit 0
      printf '%s\n' '{"decision": "deny", "reason": "MARK_SAW"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SAW], lacks: [MARK_RESULT]}}
- name: 'sequential: a rewrite at exit 1 is not passed on'
  spec: [gemini.sequential]
  mode: yolo
  settings: {hooks: {BeforeTool: [{sequential: true, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"tool_input": {"command": "echo first"}}}'
      exit 1
    b.sh: |
      #!/bin/sh
      grep -q "echo first" || exit 0
      printf '%s\n' '{"decision": "deny", "reason": "MARK_SAW"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: allowed, input: {command: echo first}, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_RESULT, MARK_SAW]}}
- name: two contexts after a call
  spec: [gemini.merge]
  mode: yolo
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_A"}}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_B"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_A, MARK_B, MARK_RESULT]}}
- name: context beside a withheld result
  spec: [gemini.after-tool]
  mode: yolo
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"additionalContext": "MARK_A"}}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_A, MARK_RESULT]}}
- name: 'BeforeModel: a later allow undoes a denial'
  spec: [gemini.model]
  mode: yolo
  settings: {hooks: {BeforeModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "allow"}'
    note.txt: |
      MARK_RESULT
  steps:
  - prompt: First.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
  - say: Finished.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh]}
- name: every tool in default mode
  spec: [gemini.modes]
  mode: default
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [a.sh], model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .gemini/settings2.json, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .env, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .git/config, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: package.json, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_todos
    input: {todos: []}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: save_memory
    input: {fact: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_many_files
    input: {include: ['*']}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: ask_user
    input: {questions: []}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: search_file_content
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
- name: every tool in auto_edit mode
  spec: [gemini.modes]
  mode: auto_edit
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .gemini/settings2.json, content: x}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .env, content: x}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .git/config, content: x}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: package.json, content: x}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_todos
    input: {todos: []}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: save_memory
    input: {fact: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_many_files
    input: {include: ['*']}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: ask_user
    input: {questions: []}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: search_file_content
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
- name: every tool in yolo mode
  spec: [gemini.modes]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .gemini/settings2.json, content: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .env, content: x}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .git/config, content: x}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: package.json, content: x}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_todos
    input: {todos: []}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: save_memory
    input: {fact: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_many_files
    input: {include: ['*']}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: ask_user
    input: {questions: []}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: search_file_content
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
- name: every tool in plan mode
  spec: [gemini.modes]
  mode: plan
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .gemini/settings2.json, content: x}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .env, content: x}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: .git/config, content: x}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: package.json, content: x}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_todos
    input: {todos: []}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: save_memory
    input: {fact: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_many_files
    input: {include: ['*']}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: ask_user
    input: {questions: []}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: search_file_content
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
- name: input that does not fit
  spec: [gemini.input]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
    ~/out.txt: x
    .env: A=1
    .git/config: x
  steps:
  - tool: run_shell_command
    input: {}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ''}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: 1}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls, extra: 1}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls, dir_path: /tmp}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {path: note.txt}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: '{{home}}/out.txt'}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: ../home/out.txt}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: '{{project}}/note.txt'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: .env}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: .git/config}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: '{{home}}/new', content: x}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: /tmp/elsewhere, content: x}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: a}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: /}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: ''}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*', dir_path: /etc}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: (}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_RESULT]}}
- name: shapes under a denied prefix
  spec: [gemini.shell]
  mode: yolo
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touchy a}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls && touch b}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls; touch b}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls | touch b}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: (touch c)}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: bash -c "touch d"}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: sh -c 'touch d'}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: V=1 touch e}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: env touch e}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: /usr/bin/touch f}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch g > log}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch g 2>&1}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo $(touch h)}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo `touch h`}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: '  touch i'}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: '"touch" j'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo touch}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: mkdir m}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch k && mkdir n}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch a && touch b}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch 'open}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: if true; then touch l; fi}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: "ls\ntouch m"}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: cd . && touch n}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: shapes under an allowed prefix
  spec: [gemini.shell]
  mode: default
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "allow"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touchy a}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls && touch b}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls; touch b}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls | touch b}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: (touch c)}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: bash -c "touch d"}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: sh -c 'touch d'}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: V=1 touch e}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: env touch e}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: /usr/bin/touch f}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch g > log}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch g 2>&1}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo $(touch h)}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo `touch h`}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: '  touch i'}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: '"touch" j'}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo touch}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: mkdir m}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch k && mkdir n}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch a && touch b}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch 'open}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: if true; then touch l; fi}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: "ls\ntouch m"}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: cd . && touch n}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
- name: shapes under an allowed prefix in auto_edit
  spec: [gemini.shell]
  mode: auto_edit
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = ["touch", "ls"]
      decision = "allow"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touchy a}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls && touch b}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls; touch b}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls | touch b}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: (touch c)}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: bash -c "touch d"}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: sh -c 'touch d'}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: V=1 touch e}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: env touch e}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: /usr/bin/touch f}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch g > log}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch g 2>&1}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo $(touch h)}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo `touch h`}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: '  touch i'}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: '"touch" j'}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo touch}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: mkdir m}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch k && mkdir n}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch a && touch b}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch 'open}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: if true; then touch l; fi}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: "ls\ntouch m"}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: cd . && touch n}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: shapes under an allowed shell
  spec: [gemini.shell]
  mode: default
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "allow"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touchy a}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls && touch b}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls; touch b}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls | touch b}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: (touch c)}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: bash -c "touch d"}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: sh -c 'touch d'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: V=1 touch e}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: env touch e}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: /usr/bin/touch f}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch g > log}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch g 2>&1}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo $(touch h)}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo `touch h`}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: '  touch i'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: '"touch" j'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo touch}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: mkdir m}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch k && mkdir n}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch a && touch b}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch 'open}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: if true; then touch l; fi}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: "ls\ntouch m"}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: cd . && touch n}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: rm -f gone}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: rm gone}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: sudo ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: find . -name z -delete}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, model_sees: {lacks: [MARK_RESULT]}}
- name: shapes under a shell that asks
  spec: [gemini.shell]
  mode: yolo
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "ask_user"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: cat note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {contains: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: echo a}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls && pwd}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: git status}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: priorities, patterns and modes
  spec: [gemini.policy]
  mode: yolo
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "touch (a|b)"
      decision = "deny"
      priority = 100
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch b"
      decision = "allow"
      priority = 200
      [[rule]]
      toolName = ["write_file", "read_file"]
      argsPattern = "secret"
      decision = "deny"
      priority = 100
      [[rule]]
      toolName = "glob"
      decision = "deny"
      priority = 100
      modes = ["plan"]
      [[rule]]
      toolName = "list_directory"
      decision = "deny"
      priority = 100
      interactive = true
      [[rule]]
      toolName = "grep_search"
      decision = "ask_user"
      priority = 1
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "mkdir"
      decision = "allow"
      priority = 5
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "mkdir"
      decision = "deny"
      priority = 5
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch b}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch c}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: mkdir d}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: secret.txt, content: x}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: a policy allows a write while planning
  spec: [gemini.policy]
  mode: plan
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "write_file"
      decision = "allow"
      priority = 1
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "ls"
      decision = "allow"
      priority = 1
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: a policy denies every tool
  spec: [gemini.policy]
  mode: yolo
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "*"
      decision = "deny"
      priority = 1
      [[rule]]
      toolName = "read_file"
      decision = "allow"
      priority = 2
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}, model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
- name: a policy in the project
  spec: [gemini.policy-file]
  mode: yolo
  files:
    note.txt: |
      MARK_RESULT
    .gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: a policy file with one rule that has no priority
  spec: [gemini.policy-file]
  mode: yolo
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "deny"
      priority = 100
      [[rule]]
      toolName = "glob"
      decision = "deny"
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: a policy file with an invalid pattern
  spec: [gemini.policy-file]
  mode: yolo
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "deny"
      priority = 100
      [[rule]]
      toolName = "glob"
      argsPattern = "("
      decision = "deny"
      priority = 1
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, model_sees: {lacks: [MARK_RESULT]}}
- name: a prefix with no tool name
  spec: [gemini.policy-file]
  mode: yolo
  files:
    note.txt: |
      MARK_RESULT
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      commandPrefix = "ls"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: tools.allowed names tools and prefixes
  spec: [gemini.tool-settings]
  mode: default
  settings: {tools: {allowed: [write_file, run_shell_command(touch)]}}
  files:
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch a && ls}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: tools.allowed with a prefix in yolo mode
  spec: [gemini.tool-settings]
  mode: yolo
  settings: {tools: {allowed: [run_shell_command(touch)]}}
  files:
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: tools.core
  spec: [gemini.tool-settings]
  mode: default
  settings: {tools: {core: [read_file, run_shell_command(ls)]}}
  files:
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}, model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
- name: tools.exclude with a prefix and a class name
  spec: [gemini.tool-settings]
  mode: yolo
  settings: {tools: {exclude: [run_shell_command(touch), WriteFileTool, glob]}}
  files:
    note.txt: |
      MARK_RESULT
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
- name: tools.exclude in two scopes
  spec: [gemini.tool-settings]
  mode: yolo
  settings: {tools: {exclude: [glob]}}
  files:
    note.txt: |
      MARK_RESULT
  user_settings: {tools: {exclude: [write_file]}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {contains: [MARK_RESULT]}}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}, model_sees: {lacks: [MARK_RESULT]}}
- name: tools.confirmationRequired
  spec: [gemini.tool-settings]
  mode: yolo
  settings: {tools: {confirmationRequired: [write_file]}}
  files:
    note.txt: |
      MARK_RESULT
  steps:
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, model_sees: {lacks: [MARK_RESULT]}}
- name: hooksConfig.enabled false
  spec: [gemini.disabled]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}, hooksConfig: {enabled: false}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
- name: hooksConfig.disabled by name and by command
  spec: [gemini.disabled]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh, name: guard}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}, hooksConfig: {disabled: [guard, $GEMINI_PROJECT_DIR/b.sh]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
- name: the same command under two names
  spec: [gemini.merge]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/b.sh, name: one}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh, name: two}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [b.sh, b.sh], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
- name: a handler without a type beside a sound one
  spec: [gemini.settings]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [b.sh], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
- name: a Claude Code event beside a sound one
  spec: [gemini.settings]
  mode: yolo
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}], BeforeTool: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {hooks: [{type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [b.sh], model_sees: {lacks: [MARK_REASON, MARK_RESULT]}}
- name: a timeout in quotes, and if
  spec: [gemini.unknown-key]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh, timeout: '5000', if: glob(x)}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
- name: a timeout meant as seconds
  spec: [gemini.process]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a, timeout: 5}]}]}}
  files:
    a: |
      #!/bin/sh
      sleep 0.2
      printf '%s\n' '{"decision": "deny"}'
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}}
- name: settings with comments
  spec: [gemini.settings]
  mode: yolo
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
    .gemini/settings.json: |-
      // guard
      {"hooks": {"BeforeTool": [{"hooks": [{"type": "command", "command": "$GEMINI_PROJECT_DIR/a.sh"}]}]}}
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
- name: the shell is bash, and env is passed
  spec: [gemini.process]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: '[[ -n $BASH_VERSION && $OWN = 1 ]] && "$CLAUDE_PROJECT_DIR"/a.sh', env: {OWN: '1'}}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
- name: variables in a command are filled in early
  spec: [gemini.process]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: '[ ''$GIVEN'' = yes ] && ${GEMINI_PROJECT_DIR}/a.sh'}]}]}}
  files:
    note.txt: |
      MARK_RESULT
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    b.sh: |
      #!/bin/sh
  env:
    GIVEN: 'yes'
  steps:
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
- name: paths that plan mode turns away
  spec: [gemini.input]
  mode: plan
  steps:
  - tool: write_file
    input: {file_path: '{{project}}/n', content: x}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}}
  - tool: write_file
    input: {file_path: '{{home}}/n', content: x}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}}
  - tool: write_file
    input: {file_path: ../n, content: x}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}}
  - tool: write_file
    input: {file_path: sub/n, content: x}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}}
- name: settings folders in auto_edit
  spec: [gemini.modes]
  mode: auto_edit
  steps:
  - tool: write_file
    input: {file_path: .vscode/n, content: x}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}}
  - tool: write_file
    input: {file_path: .idea/n, content: x}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}}
