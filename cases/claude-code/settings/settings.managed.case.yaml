# The clause settings.managed of specs/settings.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [settings.managed]
cases:
- name: managed settings outlast the other scopes
  managed_settings:
    permissions: {deny: [Bash(make *)]}
    hooks: {PreToolUse: [{matcher: Read, hooks: [{type: command, command: exit 2}]}]}
  settings: {disableAllHooks: true, permissions: {allow: [Bash(make *)]}}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: denied, by: hook}}
- name: managed settings can shut the other scopes out
  managed_settings: {allowManagedHooksOnly: true, allowManagedPermissionRulesOnly: true}
  settings:
    permissions: {allow: [Bash(make *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2}]}]}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: asked, fired: []}}
