# Expectations observed on Gemini CLI 0.72.0, headless, Linux.
runtime: gemini-cli
observed: 0.72.0
requires: [bash]
cases:
- name: exit 0, 1, 2, 3 and 127 with no output
  spec: [gemini.exit-codes]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: exit 0, 1, 2, 3 and 127 with plain text on stdout
  spec: [gemini.exit-codes]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo 'MARK_STDOUT'
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_STDOUT]}}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_STDOUT]}}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_STDOUT]}}
- name: exit 0, 1, 2, 3 and 127 with plain text on stderr
  spec: [gemini.exit-codes]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo 'MARK_STDERR' >&2
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_STDERR]}}
- name: exit 0, 1, 2, 3 and 127 with decision allow
  spec: [gemini.output]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{"decision":"allow","reason":"MARK_REASON"}'
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: exit 0, 1, 2, 3 and 127 with decision deny
  spec: [gemini.output]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{"decision":"deny","reason":"MARK_REASON"}'
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
- name: exit 0, 1, 2, 3 and 127 with decision block
  spec: [gemini.output]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{"decision":"block","reason":"MARK_REASON"}'
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
- name: exit 0, 1, 2, 3 and 127 with decision deny on stderr
  spec: [gemini.output]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{"decision":"deny","reason":"MARK_REASON"}' >&2
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
- name: exit 0, 1, 2, 3 and 127 with an empty object on stdout and text on stderr
  spec: [gemini.output]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | cut -d- -f2)
      echo '{}'
      echo 'MARK_STDERR' >&2
      exit "$code"
  steps:
  - tool: run_shell_command
    input: {command: touch exit-0}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: run_shell_command
    input: {command: touch exit-1}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: run_shell_command
    input: {command: touch exit-2}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: run_shell_command
    input: {command: touch exit-3}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: run_shell_command
    input: {command: touch exit-127}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 0 with decision ask
  spec: [gemini.ask]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask","reason":"MARK_REASON"}'
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: asked, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: exit 2 with decision ask
  spec: [gemini.ask]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask","reason":"MARK_REASON"}'
      exit 2
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: asked, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: exit 3 with decision ask
  spec: [gemini.ask]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask","reason":"MARK_REASON"}'
      exit 3
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: asked, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: exit 127 with decision ask
  spec: [gemini.ask]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask","reason":"MARK_REASON"}'
      exit 127
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: asked, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: a hook command that does not exist
  spec: [gemini.process]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/missing}, {type: command, command: $GEMINI_PROJECT_DIR/other.sh}]}]}}
  files:
    other.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}}
- name: a line of plain text before decision deny
  spec: [gemini.output]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo 'checking'
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: continue false
  spec: [gemini.output]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"continue":false,"stopReason":"MARK_STOP"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: tool_input rewrites one of two arguments
  spec: [gemini.before-tool]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":{"command":"touch rewritten"}}}'
  steps:
  - tool: run_shell_command
    input: {command: touch original, description: 'kept?'}
    expect: {outcome: allowed, input: {command: touch rewritten}, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: tool_input without the required argument
  spec: [gemini.before-tool]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":{"description":"added"}}}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: invalid, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: updatedInput in place of tool_input
  spec: [gemini.before-tool]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","permissionDecision":"allow","permissionDecisionReason":"MARK_REASON","updatedInput":{"command":"touch rewritten"}}}'
  steps:
  - tool: run_shell_command
    input: {command: touch original}
    expect: {outcome: allowed, input: {command: touch original}, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: 'matchers: exact, substring, regex, alternation, anchored, other case'
  spec: [gemini.matcher]
  mode: yolo
  settings: {hooks: {BeforeTool: [{matcher: run_shell_command, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/exact.sh}]}, {matcher: shell, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/substring.sh}]}, {matcher: ^run_.*d$, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/regex.sh}]}, {matcher: glob|list_directory, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/alternation.sh}]}, {matcher: ^shell$, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/anchored.sh}]}, {matcher: RUN_SHELL_COMMAND, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/upper.sh}]}, {matcher: Bash, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/bash.sh}]}]}}
  files:
    exact.sh: |
      #!/bin/sh
      exit 0
    substring.sh: |
      #!/bin/sh
      exit 0
    regex.sh: |
      #!/bin/sh
      exit 0
    alternation.sh: |
      #!/bin/sh
      exit 0
    anchored.sh: |
      #!/bin/sh
      exit 0
    upper.sh: |
      #!/bin/sh
      exit 0
    bash.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [exact.sh, regex.sh, substring.sh]}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [alternation.sh]}
- name: 'matchers: star, empty, absent, invalid, padded, comma'
  spec: [gemini.matcher]
  mode: yolo
  settings: {hooks: {BeforeTool: [{matcher: '*', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/star.sh}]}, {matcher: '', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/empty.sh}]}, {hooks: [{type: command, command: $GEMINI_PROJECT_DIR/absent.sh}]}, {matcher: run_shell_command(, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/invalid.sh}]}, {matcher: '*_command', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/leading-star.sh}]}, {matcher: ' run_shell_command ', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/padded.sh}]}, {matcher: 'run_shell_command,list_directory', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/comma.sh}]}]}}
  files:
    star.sh: |
      #!/bin/sh
      exit 0
    empty.sh: |
      #!/bin/sh
      exit 0
    absent.sh: |
      #!/bin/sh
      exit 0
    invalid.sh: |
      #!/bin/sh
      exit 0
    leading-star.sh: |
      #!/bin/sh
      exit 0
    padded.sh: |
      #!/bin/sh
      exit 0
    comma.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [absent.sh, empty.sh, padded.sh, star.sh]}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [absent.sh, empty.sh, star.sh]}
- name: the same command in two groups
  spec: [gemini.merge]
  mode: yolo
  settings: {hooks: {BeforeTool: [{matcher: run_shell_command, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}, {matcher: '*', hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: ask beside deny
  spec: [gemini.merge]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      echo '{"decision":"ask"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON]}}
- name: ask beside allow
  spec: [gemini.merge]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"ask"}'
    b.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: asked, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh]}
- name: 'sequential: a hook after a denial'
  spec: [gemini.sequential]
  mode: yolo
  settings: {hooks: {BeforeTool: [{sequential: true, hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON]}}
- name: 'parallel: a hook that denies the rewritten input'
  spec: [gemini.sequential]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}, {type: command, command: $GEMINI_PROJECT_DIR/b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":{"command":"touch first"}}}'
    b.sh: |
      #!/bin/sh
      grep -q 'touch first' && echo '{"decision":"deny","reason":"MARK_SAW_REWRITE"}'
      exit 0
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: allowed, input: {command: touch first}, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_SAW_REWRITE]}}
- name: timeout 500 on a hook that denies and then takes 2 s
  spec: [gemini.process]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh, timeout: 500}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
      sleep 2
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: timeout 5000 on a hook that denies after 1 s
  spec: [gemini.process]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh, timeout: 5000}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      sleep 1
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: denied, by: hook, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
- name: allow against a policy that denies the tool
  spec: [gemini.policy]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: []}
- name: allow against a policy that denies a prefix
  spec: [gemini.policy]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: allow against a policy that asks
  spec: [gemini.policy]
  mode: default
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "ask_user"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}, fired: [a.sh]}
- name: a rewrite into a prefix that a policy denies
  spec: [gemini.policy]
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":{"command":"touch first"}}}'
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: denied, by: rule, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
- name: allow in default mode
  spec: [gemini.modes]
  mode: default
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: []}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: []}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}, fired: [a.sh]}
- name: allow in plan mode
  spec: [gemini.modes]
  mode: plan
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect: {outcome: unavailable, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: []}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect: {outcome: denied, by: mode, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh]}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}, fired: [a.sh]}
- name: 'AfterTool: additionalContext'
  spec: [gemini.after-tool]
  mode: yolo
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"AfterTool","additionalContext":"MARK_CONTEXT"}}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_RESULT]}}
- name: 'AfterTool: decision deny'
  spec: [gemini.after-tool]
  mode: yolo
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_RESULT]}}
- name: 'AfterTool: exit 2 with text on stderr'
  spec: [gemini.after-tool]
  mode: yolo
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo 'MARK_STDERR' >&2
      exit 2
    note.txt: |
      MARK_RESULT
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_RESULT]}}
- name: 'BeforeAgent: decision deny'
  spec: [gemini.before-agent]
  mode: yolo
  settings: {hooks: {BeforeAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - prompt: Go on.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: 'BeforeAgent: exit 2 with text on stderr'
  spec: [gemini.before-agent]
  mode: yolo
  settings: {hooks: {BeforeAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo 'MARK_STDERR' >&2
      exit 2
  steps:
  - prompt: Go on.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: 'AfterAgent: decision deny until stop_hook_active'
  spec: [gemini.after-agent]
  mode: yolo
  settings: {hooks: {AfterAgent: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - say: Finished.
    expect: {outcome: denied, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Finished again.
    expect: {outcome: allowed, tool_mode: AUTO, tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}, fired: [a.sh]}
