# Files that are not plain UTF-8, and rule files that do not parse. Where Codex does not start, `skipped` was written from its refusal.
runtime: codex
observed: 0.177.3
strict: false
spec: [codex.rule-files]
files:
  guard.toml: |
    [[hooks.PreToolUse]]
    [[hooks.PreToolUse.hooks]]
    type = "command"
    command = "echo no >&2; exit 2"
  .codex/rules/touch.rules: |
    prefix_rule(pattern=["touch"], decision="forbidden")
cases:
- name: a Latin-1 comment in config.toml keeps Codex from starting
  spec: [codex.config-file]
  setup: printf '# r\350gles\n' | cat - guard.toml > .codex/config.toml
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: skipped}}]
- name: config.toml may start with a byte order mark
  spec: [codex.config-file]
  setup: printf '\357\273\277' | cat - guard.toml > .codex/config.toml
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook}}]
- name: Latin-1 in hooks.json drops the file
  spec: [codex.file-shape]
  setup: printf '{"description":"r\350gles","hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}' > .codex/hooks.json
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed}}]
- name: a Latin-1 comment in a rule file keeps Codex from starting
  setup: printf '# r\350gles\n' > .codex/rules/a.rules
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: skipped}}]
- name: a sound network rule, and tabs in a comment and on an empty line, are harmless
  setup: printf 'network_rule(host="example.test", protocol="https", decision="deny")\n\t\n\t#\tx\n' > .codex/rules/a.rules
  steps: [{tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule}}]
- name: an open quote in an example drops every rule
  setup: echo 'prefix_rule(pattern=["a"], match=["a \"b"])' > .codex/rules/a.rules
  steps: [{tool: Bash, input: {command: touch a}, expect: {outcome: allowed}}]
