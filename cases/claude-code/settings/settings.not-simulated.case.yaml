# The clause settings.not-simulated of specs/settings.md. What it leaves unchecked can be no case, so these are its bounds.
runtime: claude-code
spec: [settings.not-simulated]
cases:
- name: under sandbox.enabled, a denial and the other tools are still known
  settings:
    sandbox: {enabled: true}
    permissions: {deny: ["Bash(touch *)"]}
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: '! grep -q mkdir || exit 2'}]}]}
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: ["! grep -q mkdir || exit 2"]}}
  - {tool: Bash, input: {command: mkdir a}, expect: {outcome: denied, by: hook, fired: ["! grep -q mkdir || exit 2"]}}
  - {tool: Write, input: {file_path: "{{project}}/a", content: a}, expect: {outcome: asked, fired: []}}
  observed: "2.1.358"
- name: a later scope turns the sandbox off again
  settings: {sandbox: {enabled: true}}
  local_settings: {sandbox: {enabled: false}}
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
  observed: "2.1.358"
