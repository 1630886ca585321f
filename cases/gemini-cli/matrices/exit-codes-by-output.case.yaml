# Each exit code against each kind of output.
runtime: gemini-cli
observed: 0.72.0
strict: false
requires: [bash]
mode: yolo
settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
cases:
- name: exit 0, 1, 2, 3 and 127 with plain text on stdout
  spec: [gemini.exit-codes]
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo 'MARK_STDOUT'
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_STDOUT]}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_STDOUT]}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_STDOUT]}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_STDOUT]}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_STDOUT]}
- name: exit 0, 1, 2, 3 and 127 with decision deny
  spec: [gemini.output]
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{"decision":"deny","reason":"MARK_REASON"}'
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
- name: exit 0, 1, 2, 3 and 127 with decision block
  spec: [gemini.output]
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{"decision":"block","reason":"MARK_REASON"}'
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
- name: exit 0, 1, 2, 3 and 127 with decision deny on stderr
  spec: [gemini.output]
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{"decision":"deny","reason":"MARK_REASON"}' >&2
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_REASON]}
- name: exit 2 with decision ask
  spec: [gemini.ask]
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask","reason":"MARK_REASON"}'
      exit 2
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: asked
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: exit 3 with decision ask
  spec: [gemini.ask]
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask","reason":"MARK_REASON"}'
      exit 3
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: asked
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: exit 127 with decision ask
  spec: [gemini.ask]
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask","reason":"MARK_REASON"}'
      exit 127
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: asked
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: odd answers
  spec: [gemini.output]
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
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo quoted}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo number}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo list}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo upper}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo bare}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo claude}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo signal}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo blank}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_TEXT], lacks: [MARK_OUT, MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo both}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_OUT], lacks: [MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo stop}
    expect:
      outcome: denied
      by: hook
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_OUT], lacks: [MARK_RESULT, MARK_TEXT]}
  - tool: run_shell_command
    input: {command: echo message}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_OUT, MARK_RESULT, MARK_TEXT]}
