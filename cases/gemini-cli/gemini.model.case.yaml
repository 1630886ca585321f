# The clause gemini.model of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.model]
observed: 0.72.0
requires: [bash]
mode: yolo
cases:
- name: BeforeModel says continue false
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
- name: AfterModel denies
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
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_REASON, MARK_RESULT]}
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: AfterModel replaces the reply
  settings: {hooks: {AfterModel: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput": {"llm_response": {"candidates": [{"content": {"role": "model", "parts": ["MARK_REPLY"]}, "finishReason": "STOP"}]}}}'
    note.txt: |
      MARK_RESULT
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: 'BeforeModel: a later allow undoes a denial'
  settings:
    hooks:
      BeforeModel:
      - hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]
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
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh, b.sh]
- name: AfterModel says continue false to a call
  observed: "0.72.0"
  hook: {event: AfterModel, command: 'echo ''{"continue": false}'''}
  steps:
  - {tool: list_directory, input: {dir_path: .}, expect: {fired: ["echo '{\"continue\": false}'"]}}
  - say: Done.
    expect: {outcome: skipped, fired: []}
- name: 'AfterModel replaces a reply that held a call, so the call is never made'
  settings:
    hooks:
      AfterModel: [{hooks: [{type: command, command: ./a.sh}]}]
      AfterAgent: [{hooks: [{type: command, command: 'true'}]}]
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput": {"llm_response": {"candidates": [{"content": {"role": "model", "parts": ["MARK_REPLY"]}, "finishReason": "STOP"}]}}}'
  steps:
  - prompt: Go.
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: touch a}
    expect: {fired: [a.sh, "true"]}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: skipped, fired: []}
- name: a response from BeforeModel without a denial changes nothing
  settings: {hooks: {BeforeModel: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput": {"llm_response": {"candidates": [{"content": {"role": "model", "parts": ["MARK_REPLY"]}, "finishReason": "STOP"}]}, "llm_request": {"config": {"temperature": 0}}}}'
  steps:
  - prompt: Go.
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: [a.sh]}
- name: 'a later "continue": true undoes an earlier false'
  settings: {hooks: {BeforeModel: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"continue": false}'
    b.sh: |
      #!/bin/sh
      echo '{"continue": true}'
  steps:
  - prompt: Go.
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
- name: plain text from a later hook undoes a denial
  settings:
    hooks: {BeforeModel: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: echo noted}]}]}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision": "deny"}'
  steps:
  - prompt: Go.
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: [a.sh, echo noted]}
