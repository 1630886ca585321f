# Values at any depth of a settings file. A refused one drops the file, with its hooks.
runtime: copilot-cli
observed: 1.0.102
session: headless
spec: [copilot.settings-file]
strict: false
cases:
- name: a nested value of the user's
  files:
    ~/.copilot/settings.json: '{"hooks": {"preToolUse": [{"type": "command", "bash": "exit 2"}]}, "footer": {"showBranch": "yes"}}'
  steps: [{tool: bash, input: {command: ls, description: List}, expect: {outcome: allowed, fired: []}}]
- name: the same value in a project, which does not read it
  files:
    .github/copilot/settings.json: '{"hooks": {"preToolUse": [{"type": "command", "bash": "exit 2"}]}, "footer": {"showBranch": "yes"}}'
  steps: [{tool: bash, input: {command: ls, description: List}, expect: {outcome: denied, by: hook, fired: [exit 2]}}]
- name: a word that is no choice
  files:
    .github/copilot/settings.json: '{"hooks": {"preToolUse": [{"type": "command", "bash": "exit 2"}]}, "mergeStrategy": "squash"}'
  steps: [{tool: bash, input: {command: ls, description: List}, expect: {outcome: allowed, fired: []}}]
