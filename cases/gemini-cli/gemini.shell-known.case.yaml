# The clause gemini.shell-known of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.shell-known]
observed: 0.72.0
requires: [bash]
cases:
- name: 'an ask rule lets a safe command through, inside the project'
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "ask_user"
      priority = 100
    a.txt: a
  steps:
  - tool: run_shell_command
    input: {command: cat a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: cat ../a.txt}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: touch b.txt}
    expect: {outcome: denied, by: rule, fired: []}
