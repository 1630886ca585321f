# The clause mode.auto of specs/permissions.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [mode.auto]
cases:
- name: in auto mode, rules decide before the classifier
  mode: auto
  settings: {permissions: {deny: [Bash(make deploy)], ask: [Bash(make release)]}}
  steps:
  - {tool: Bash, input: {command: make deploy}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make release}, expect: {outcome: asked}}
