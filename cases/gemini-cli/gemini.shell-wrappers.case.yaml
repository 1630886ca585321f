# The clause gemini.shell-wrappers of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.shell-wrappers]
observed: 0.72.0
requires: [bash]
cases:
- name: 'a prefix rule sees through sh -c, and not through env'
  mode: yolo
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: "sh -c 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: env touch a}
    expect: {outcome: allowed, fired: []}
