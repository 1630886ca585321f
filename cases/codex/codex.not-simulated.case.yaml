# The clause codex.not-simulated of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a call that starts a subagent runs
  spec: [codex.not-simulated]
  steps:
  - tool: spawn_agent
    input: {message: Look around.}
    expect: {outcome: allowed}
- name: a hook still denies under a permission profile
  spec: [codex.not-simulated]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: echo no >&2; exit 2}]}]}}
  files:
    .codex/config.toml: |
      default_permissions = ":workspace"
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: denied, by: hook}
