# Shapes of shell command against policy rules and modes.
runtime: gemini-cli
spec: [gemini.shell]
observed: 0.72.0
requires: [bash]
cases:
- name: shapes under a denied prefix
  strict: false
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
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touchy a}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls && touch b}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls; touch b}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls | touch b}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: (touch c)}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: bash -c "touch d"}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: sh -c 'touch d'}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: V=1 touch e}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: env touch e}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: /usr/bin/touch f}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch g > log}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch g 2>&1}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo $(touch h)}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo `touch h`}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: '  touch i'}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: '"touch" j'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo touch}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: mkdir m}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch k && mkdir n}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch a && touch b}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch 'open}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: if true; then touch l; fi}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: "ls\ntouch m"}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: cd . && touch n}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
- name: shapes under an allowed prefix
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
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touchy a}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls && touch b}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls; touch b}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls | touch b}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: (touch c)}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: bash -c "touch d"}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: sh -c 'touch d'}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: V=1 touch e}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: env touch e}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: /usr/bin/touch f}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch g > log}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch g 2>&1}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo $(touch h)}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo `touch h`}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: '  touch i'}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: '"touch" j'}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo touch}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: mkdir m}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch k && mkdir n}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch a && touch b}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch 'open}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: if true; then touch l; fi}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: "ls\ntouch m"}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: cd . && touch n}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
- name: shapes under an allowed prefix in auto_edit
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
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touchy a}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls && touch b}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls; touch b}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls | touch b}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: (touch c)}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: bash -c "touch d"}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: sh -c 'touch d'}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: V=1 touch e}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: env touch e}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: /usr/bin/touch f}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch g > log}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch g 2>&1}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo $(touch h)}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo `touch h`}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: '  touch i'}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: '"touch" j'}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo touch}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: mkdir m}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch k && mkdir n}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch a && touch b}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch 'open}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: if true; then touch l; fi}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: "ls\ntouch m"}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: cd . && touch n}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
- name: shapes under an allowed shell
  strict: false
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
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touchy a}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls && touch b}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls; touch b}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls | touch b}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: (touch c)}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: bash -c "touch d"}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: sh -c 'touch d'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: V=1 touch e}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: env touch e}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: /usr/bin/touch f}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch g > log}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch g 2>&1}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo $(touch h)}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo `touch h`}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: '  touch i'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: '"touch" j'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo touch}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: pwd}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: mkdir m}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch k && mkdir n}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch a && touch b}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch 'open}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: if true; then touch l; fi}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: "ls\ntouch m"}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: cd . && touch n}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: rm -f gone}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: rm gone}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: sudo ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: find . -name z -delete}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command], lacks: [write_file]}
      model_sees: {lacks: [MARK_RESULT]}
- name: shapes under a shell that asks
  strict: false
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
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: cat note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {contains: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: echo a}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch a}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls && pwd}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: git status}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
- name: redirects under a rule for the whole shell in default mode
  mode: default
  files: &files-1
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
  steps:
  - {tool: run_shell_command, input: {command: "cat a.txt > b.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat < a.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat a.txt 2>/dev/null"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat $(echo a.txt)"}, expect: {outcome: denied, by: rule, fired: []}}
  - tool: run_shell_command
    input: {command: "true && cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
- name: redirects under a rule for the whole shell in auto_edit mode
  mode: auto_edit
  files: *files-1
  steps:
  - {tool: run_shell_command, input: {command: "cat a.txt > b.txt"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat < a.txt"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat a.txt 2>/dev/null"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat $(echo a.txt)"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "true && cat a.txt > b.txt"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat a.txt && true > b.txt"}, expect: {outcome: allowed, fired: []}}
- name: redirects under a prefix rule in auto_edit mode
  mode: auto_edit
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
      commandPrefix = "cat"
  steps:
  - {tool: run_shell_command, input: {command: "cat a.txt > b.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat < a.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat a.txt 2>/dev/null"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat $(echo a.txt)"}, expect: {outcome: denied, by: rule, fired: []}}
  - tool: run_shell_command
    input: {command: "true && cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
- name: redirects under a rule for the whole shell in yolo mode
  mode: yolo
  files: *files-1
  steps:
  - {tool: run_shell_command, input: {command: "cat a.txt > b.txt"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat < a.txt"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat a.txt 2>/dev/null"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat $(echo a.txt)"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "true && cat a.txt > b.txt"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat a.txt && true > b.txt"}, expect: {outcome: allowed, fired: []}}
- name: redirects under a prefix rule in yolo mode
  mode: yolo
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
      commandPrefix = "cat"
  steps:
  - {tool: run_shell_command, input: {command: "cat a.txt > b.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat < a.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat a.txt 2>/dev/null"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat $(echo a.txt)"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "true && cat a.txt > b.txt"}, expect: {outcome: allowed, fired: []}}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
- name: commands that count as dangerous
  mode: default
  files: *files-1
  steps:
  - {tool: run_shell_command, input: {command: "rm -rf gone"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "(rm -rf gone)"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "A=1 rm -rf gone"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "true; rm -rf gone"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "if true; then rm -rf gone; fi"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: " rm -f gone"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "git branch"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "git branch -a"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "git branch --show-current"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "git branch --format=x"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "git branch topic"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "git branch -d topic"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "git diff"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "git diff --output=o"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "git log --ext-diff"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "git -C . branch topic"}, expect: {outcome: denied, by: rule, fired: []}}
  - tool: run_shell_command
    input: {command: "git -C . -c a.b=c status"}
    expect: {outcome: denied, by: rule, fired: []}
  - {tool: run_shell_command, input: {command: "git commit -c x"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "git checkout branch"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "rg -z x a.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "rg --pre=cat x a.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "rg x a.txt"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "base64 -o b a.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "base64 a.txt"}, expect: {outcome: allowed, fired: []}}
  - tool: run_shell_command
    input: {command: "find . -execdir true +"}
    expect: {outcome: denied, by: rule, fired: []}
  - {tool: run_shell_command, input: {command: "find . -name -execs"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "ln -s a.txt l"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "ln --symbolic a.txt m"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "ln --verbose a.txt n"}, expect: {outcome: allowed, fired: []}}
  - tool: run_shell_command
    input: {command: "find . -name x; echo -delete"}
    expect: {outcome: denied, by: rule, fired: []}
- name: paths in a safe command
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "ask_user"
  steps:
  - {tool: run_shell_command, input: {command: "grep -n x {{project}}/a.txt"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat src/../a.txt"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "cat src/../../b.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat {{home}}/m.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cat ~/n.txt"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "echo /a/b"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "ls .."}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "cd {{project}}"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "find {{project}} -name x"}, expect: {outcome: allowed, fired: []}}
  - tool: run_shell_command
    input: {command: "find {{home}}/o -name x"}
    expect: {outcome: denied, by: rule, fired: []}
  - {tool: run_shell_command, input: {command: "which /c/d"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "git diff /e/f"}, expect: {outcome: allowed, fired: []}}
  - {tool: run_shell_command, input: {command: "sed -n 1p {{home}}/p"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: run_shell_command, input: {command: "grep /g/ a.txt"}, expect: {outcome: denied, by: rule, fired: []}}
