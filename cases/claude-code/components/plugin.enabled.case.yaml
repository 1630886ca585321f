# Which plugins are switched on.
runtime: claude-code
spec: [plugin.enabled]
observed: 2.1.358
cases:
- name: enabledPlugins outranks defaultEnabled
  files:
    .claude/skills/a/.claude-plugin/plugin.json: '{"name": "off", "defaultEnabled": false}'
    .claude/skills/a/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _off_"}]}]}}'
    .claude/skills/b/.claude-plugin/plugin.json: '{"name": "turned-on", "defaultEnabled": false}'
    .claude/skills/b/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _turned-on_"}]}]}}'
    .claude/skills/c/.claude-plugin/plugin.json: '{"name": "turned-off"}'
    .claude/skills/c/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _turned-off_"}]}]}}'
    .claude/skills/d/.claude-plugin/plugin.json: '{"name": "project"}'
    .claude/skills/d/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _project_"}]}]}}'
    ~/.claude/skills/e/.claude-plugin/plugin.json: '{"name": "personal"}'
    ~/.claude/skills/e/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _personal_"}]}]}}'
    guard/.claude-plugin/plugin.json: '{"name": "guard", "defaultEnabled": false}'
    guard/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _guard_"}]}]}}'
    .claude/skills/bare/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _bare_"}]}]}}'
  plugin: '{{project}}/guard'
  settings: {enabledPlugins: {turned-on@skills-dir: true, turned-off@skills-dir: false, guard@inline: true}}
  steps:
  - prompt: Hello
    expect: {outcome: allowed, model_sees: {contains: [_turned-on_, _project_, _personal_, _guard_], lacks: [_off_, _turned-off_, _bare_]}}
- name: an untrusted folder's plugins do not load
  files:
    .claude/skills/d/.claude-plugin/plugin.json: '{"name": "project"}'
    .claude/skills/d/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _project_"}]}]}}'
    ~/.claude/skills/e/.claude-plugin/plugin.json: '{"name": "personal"}'
    ~/.claude/skills/e/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _personal_"}]}]}}'
    guard/.claude-plugin/plugin.json: '{"name": "guard"}'
    guard/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _guard_"}]}]}}'
  plugin: '{{project}}/guard'
  trusted: false
  steps:
  - prompt: Hello
    expect: {outcome: allowed, model_sees: {contains: [_personal_, _guard_], lacks: [_project_]}}
- name: enabledPlugins switches off a plugin given by its folder
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard"}'
    guard/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _guard_"}]}]}}'
  plugin: '{{project}}/guard'
  user_settings: {enabledPlugins: {guard@inline: false}}
  steps:
  - prompt: Hello
    expect: {outcome: allowed, model_sees: {lacks: [_guard_]}}
- name: a missing dependency
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard", "dependencies": ["absent"]}'
    guard/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _guard_"}]}]}}'
  plugin: '{{project}}/guard'
  steps:
  - prompt: Hello
    expect: {outcome: allowed, model_sees: {lacks: [_guard_]}}
- name: a plugin with defaultEnabled false
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name":"guard","defaultEnabled":false}'
    guard/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2"}], "matcher": "Bash"}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin under the project's skills folder
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: '{"name":"guard"}'
    .claude/skills/guard/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2"}], "matcher": "Bash"}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook}
