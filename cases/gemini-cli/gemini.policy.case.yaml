# The clause gemini.policy of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.policy]
observed: 0.72.0
requires: [bash]
cases:
- name: allow against a policy that denies the tool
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
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
- name: allow against a policy that denies a prefix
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
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: allow against a policy that asks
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
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      fired: [a.sh]
- name: a rewrite into a prefix that a policy denies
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
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
- name: priorities, patterns and modes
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
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch b}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch c}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: mkdir d}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: secret.txt, content: x}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
- name: a policy allows a write while planning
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
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
- name: a policy denies every tool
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
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file], lacks: [glob, list_directory, run_shell_command, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
- name: 'modes, interactive, ties and denyMessage'
  mode: yolo
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo mode"
      modes = ["yolo"]
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo other"
      modes = ["default", "autoEdit"]
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo live"
      interactive = true
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo headless"
      interactive = false
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo tie1"
      decision = "allow"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = ["echo tie1", "echo tie2", "echo files"]
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo tie2"
      decision = "allow"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo told"
      denyMessage = "MARK_WHY"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo snake"
      deny_message = "MARK_SNAKE"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo asks"
      denyMessage = "MARK_ASK"
      decision = "ask_user"
      priority = 100
    ~/.gemini/policies/a.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo files"
      decision = "allow"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: echo mode}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo other}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo live}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo headless}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo tie1}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo tie2}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo files}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo told}
    expect: {outcome: denied, model_sees: {contains: [Tool execution denied by policy. MARK_WHY]}}
  - tool: run_shell_command
    input: {command: echo snake}
    expect: {outcome: denied, model_sees: {contains: [MARK_SNAKE]}}
  - tool: run_shell_command
    input: {command: echo asks}
    expect: {outcome: denied, model_sees: {contains: [Tool execution denied by policy. MARK_ASK]}}
- name: disableAlwaysAllow drops every rule of priority 950
  mode: yolo
  settings: {security: {disableAlwaysAllow: true}}
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo a"
      decision = "deny"
      priority = 950

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo b"
      decision = "deny"
      priority = 951
  steps:
  - tool: run_shell_command
    input: {command: echo a}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo b}
    expect: {outcome: denied, by: rule, fired: []}
