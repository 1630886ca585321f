# The clause gemini.policy-paths of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.policy-paths]
observed: 0.72.0
requires: [bash]
cases:
- name: 'policyPaths names a project''s policy'
  mode: yolo
  settings: {policyPaths: ['{{project}}/rules']}
  files:
    rules/p.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: []}
- name: "policyPaths takes the place of the home's policies, and an administrator's outrank them"
  strict: false
  mode: yolo
  settings: {policyPaths: [rules, '{{project}}/one.toml', ~/more], adminPolicyPaths: [admin]}
  user_settings: {policyPaths: [user]}
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo home"
      decision = "deny"
      priority = 100
    rules/a.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo folder"
      decision = "deny"
      priority = 100
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo admin"
      decision = "deny"
      priority = 999
    one.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo file"
      decision = "deny"
      priority = 100
    ~/more/a.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo tilde"
      decision = "deny"
      priority = 100
    admin/a.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo admin"
      decision = "allow"
      priority = 0
    user/a.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo user"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: echo home}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo folder}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo file}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo tilde}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo admin}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo user}
    expect: {outcome: denied, by: rule, fired: []}
