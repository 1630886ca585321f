# The clause gemini.after-agent of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.after-agent]
observed: 0.72.0
requires: [bash]
mode: yolo
settings: {hooks: {AfterAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: 'AfterAgent: decision deny until stop_hook_active'
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - say: Finished.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - say: Finished again.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: AfterAgent always denies
  files:
    a.sh: |
      #!/bin/sh
      echo x >> count; [ $(wc -l < count) -gt 12 ] && exit 0
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - say: Try 0.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 1.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 2.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 3.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 4.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 5.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 6.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 7.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 8.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 9.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 10.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 11.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Try 12.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - say: Try 13.
    expect: {outcome: skipped}
- name: AfterAgent denies, and a call follows
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo MARK_REASON >&2; exit 2
    note.txt: |
      MARK_RESULT
  steps:
  - say: Finished.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_REASON, MARK_RESULT]}
  - say: Again.
    expect:
      outcome: denied
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}
  - say: Third.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: clearContext does not stop a retry
  mode: default
  files:
    a.sh: |
      #!/bin/sh
      jq -c 'if .stop_hook_active then {} else
        {decision: "deny", reason: tostring, hookSpecificOutput: {clearContext: true}} end'
  requires: [bash, jq]
  settings: {hooks: {AfterAgent: [{hooks: [{type: command, command: ./a.sh}]}]}}
  steps:
  - prompt: MARK_PROMPT
    expect: {outcome: allowed, fired: []}
  - say: MARK_FIRST
    expect: {outcome: denied, model_sees: {contains: ['"prompt":"MARK_PROMPT"', '"prompt_response":"MARK_FIRST"']}}
  - say: Two.
    expect: {outcome: allowed, fired: [a.sh]}
