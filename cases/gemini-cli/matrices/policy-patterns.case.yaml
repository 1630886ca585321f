# Patterns of policy rules against the calls that they do and do not match.
runtime: gemini-cli
spec: [gemini.policy-pattern]
observed: 0.72.0
requires: [bash]
cases:
- name: 'a pattern is RE2, over fields that NUL characters set apart'
  mode: yolo
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      argsPattern = '\x00"command":"echo nul'
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      argsPattern = '\{"command":"echo brace'
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "echo ahead(?! y)"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      argsPattern = "(?i)echo upper"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "echo (ne+sted)+"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "echo alt1|echo alt2"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "^echo anchor"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = 'echo \Qquoted.\E'
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = 'echo digit\d'
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = 'echo end"'
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = "echo {lit}"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = 'echo (b)ack\1?'
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandRegex = 'echo a\/b'
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      argsPattern = '\0"description":"marked"\0'
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      argsPattern = '"echo pair","description"'
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: echo nul}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo brace}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo ahead x}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo UPPER}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo nested}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo alt2}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: true alt2}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo anchor}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo quoted.}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo quotedx}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo digit7}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo end}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo end x}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'echo {lit}'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo back}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo a/b}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo two, description: marked}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo pair, description: d}
    expect: {outcome: allowed, fired: []}
