# Values at any depth of config.toml. With a refused one, Codex does not start.
runtime: codex
observed: 0.177.3
session: headless
spec: [codex.config-file]
strict: false
cases:
- name: a nested number as text
  files: {~/.codex/config.toml: 'history.max_bytes = "9"'}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: skipped, fired: []}}]
- name: a word that is no choice
  files: {.codex/config.toml: 'model_verbosity = "loud"'}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: skipped, fired: []}}]
- name: a feature that is not true or false
  files: {.codex/config.toml: 'features.goals = "yes"'}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: skipped, fired: []}}]
- name: a key that a project may not set
  files: {.codex/config.toml: 'model_provider = 1'}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}]
- name: an unknown key
  files: {.codex/config.toml: 'tui.later = 1'}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}]
