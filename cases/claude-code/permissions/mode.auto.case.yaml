# The clause mode.auto of specs/permissions.md. A case without `observed` follows the published reference.
runtime: claude-code
spec: [mode.auto]
cases:
- name: in auto mode, rules decide before the classifier
  mode: auto
  settings: {permissions: {deny: [Bash(make deploy)], ask: [Bash(make release)]}}
  steps:
  - {tool: Bash, input: {command: make deploy}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make release}, expect: {outcome: asked}}
- name: in auto mode, a narrow allow rule stands
  observed: 2.1.358
  mode: auto
  settings: {permissions: {allow: ['Bash(make:*)', 'Bash(npm run build:*)']}}
  steps:
  - {tool: Bash, input: {command: 'false && make x'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && npm run build x'}, expect: {outcome: allowed}}
