# The clause gemini.plan of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.plan]
observed: 0.72.0
requires: [bash]
cases:
- name: 'the model can enter plan mode, and leaves it for yolo mode'
  steps:
  - tool: enter_plan_mode
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: write_file
    input: {file_path: a.txt, content: text}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: exit_plan_mode
    input: {plan_filename: none.md}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: write_file
    input: {file_path: plan.md, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: exit_plan_mode
    input: {plan_filename: plan.md}
    expect: {outcome: unavailable, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - prompt: Again.
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: unavailable, fired: []}
- name: 'a rule without modes also counts while planning, and trust in a server does not'
  mode: plan
  settings: {mcpServers: {own: {trust: true}}, general: {plan: {directory: docs}}}
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "ls"
      decision = "allow"
      priority = 100

      [[rule]]
      toolName = "mcp_db_get"
      decision = "allow"
      priority = 100
    docs/a: a
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: mcp_db_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_own_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: write_file
    input: {file_path: a.txt, content: text}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: write_file
    input: {file_path: plan.md, content: text}
    expect: {outcome: allowed, fired: []}
