# The clause gemini.policy-pattern of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.policy-pattern]
observed: 0.72.0
requires: [bash]
cases:
- name: 'argsPattern with the documented x00 anchor'
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "run_shell_command"
      argsPattern = '\x00"command":"touch '
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: 'argsPattern that starts at the opening brace'
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "run_shell_command"
      argsPattern = '\{"command":"touch '
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
- name: 'a pattern with a lookahead is not RE2'
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandRegex = '(?!ls)'
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
- name: 'a pattern with an RE2 flag'
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "run_shell_command"
      argsPattern = '(?i)TOUCH'
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: []}
- name: 'commandRegex with alternatives'
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandRegex = 'touch|mkdir'
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: echo mkdir}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: mkdir a}
    expect: {outcome: denied, by: rule, fired: []}
- name: 'of a prefix, a regex and a pattern in one rule, the first counts'
  mode: yolo
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo a"
      commandRegex = "echo b"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "echo c"
      argsPattern = "echo d"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = ["run_shell_command", "read_file"]
      commandPrefix = ["echo e", "echo f"]
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "mcp_db_run"
      commandPrefix = "drop"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = []
      decision = "deny"
      priority = 100
    a.txt: text
  steps:
  - tool: run_shell_command
    input: {command: echo a}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo b}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo c}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo d}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo e}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo e2}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo f}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: read_file
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_db_run
    input: {command: drop all}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: mcp_db_run
    input: {nested: {command: drop all}}
    expect: {outcome: allowed, fired: []}
- name: "a pattern past RE2's limits is skipped"
  mode: yolo
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandRegex = 'echo \u0075nit'
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "echo count|a{1001}"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "echo fits|.{1000}"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "echo large|.{1000}.{1000}"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "echo range|.{0,1000}"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = 'echo \é'
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: echo unit}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo count}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo fits}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo large}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo range}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo é}
    expect: {outcome: allowed, fired: []}
