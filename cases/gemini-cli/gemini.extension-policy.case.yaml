# The clause gemini.extension-policy of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.extension-policy]
observed: 0.72.0
requires: [bash]
cases:
- name: "an extension's rules deny, and yield to the user's"
  mode: yolo
  plugin: '{{project}}/guard'
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo user"
      decision = "allow"
      priority = 0
    guard/gemini-extension.json: |
      {"name": "guard", "version": "1.0.0"}
    guard/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = ["echo denied", "echo user"]
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo asked"
      decision = "ask_user"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo yolo"
      modes = ["yolo"]
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "write_file"
      decision = "allow"
      priority = 200

      [[rule]]
      toolName = "write_file"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: echo denied}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo asked}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo yolo}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo user}
    expect: {outcome: allowed, fired: []}
  - tool: write_file
    input: {file_path: a.txt, content: text}
    expect: {outcome: unavailable, fired: []}
