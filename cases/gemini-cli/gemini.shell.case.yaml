# The clause gemini.shell of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.shell]
observed: 0.72.0
requires: [bash]
mode: default
files:
  a.txt: "x\n"
cases:
- name: redirects under a prefix rule in default mode
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
      commandPrefix = "cat"
  steps:
  - tool: run_shell_command
    input: {command: "cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat < a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt 2>/dev/null"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat $(echo a.txt)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "true && cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
- name: commands that count as safe
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "ask_user"
  steps:
  - tool: run_shell_command
    input: {command: "git branch -a"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git branch topic"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git diff --output=o"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git -C . status"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git --no-pager log"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "rg -z x a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "base64 a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "sed -n 1p a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "sed -n 1,2p a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "sed s/a/b/ a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "(ls)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "A=1 ls"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "ls; ls"}
    expect: {outcome: denied, by: rule, fired: []}
