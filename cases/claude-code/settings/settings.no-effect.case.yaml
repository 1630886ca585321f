# The clause settings.no-effect of specs/settings.md.
runtime: claude-code
spec: [settings.no-effect]
observed: 2.1.358
cases:
- name: lists of tools at the top level allow nothing
  settings: {"allowedTools": ["Bash(mk1)"], "allowed_tools": ["Bash(mk1)"], "allowed-tools": ["Bash(mk1)"], "allow": ["Bash(mk1)"], "allowedCommands": ["mk1"], "autoApprove": ["Bash(mk1)"], "tools": {"allow": ["Bash(mk1)"]}}
  steps:
  - tool: Bash
    input: {"command": "mk1"}
    expect: {outcome: asked, fired: []}
- name: lists of tools at the top level deny nothing
  settings: {"disallowedTools": ["Bash(ls)"], "deniedTools": ["Bash(ls)"], "blockedTools": ["Bash(ls)"], "deny": ["Bash(ls)"], "ask": ["Bash(ls)"], "blockedCommands": ["ls"], "permission": {"deny": ["Bash(ls)"]}}
  steps:
  - tool: Bash
    input: {"command": "ls"}
    expect: {outcome: allowed, fired: []}
- name: a mode at the top level is not taken
  settings: {"defaultMode": "acceptEdits", "permissionMode": "acceptEdits", "dangerouslySkipPermissions": true, "bypassPermissions": true}
  steps:
  - tool: Write
    input: {"file_path": "{{project}}/a", "content": "x"}
    expect: {outcome: asked, fired: []}
- name: keys of the permissions object do nothing at the top level
  files:
    ~/notes/a: 'x'
  settings: {"additionalDirectories": ["~/notes"]}
  steps:
  - tool: Read
    input: {"file_path": "{{home}}/notes/a"}
    expect: {outcome: asked, fired: []}
- name: no list of ignored files keeps a file from being read
  files:
    .claudeignore: "a.key\n"
    a.key: 'x'
  settings: {"ignorePatterns": ["a.key"]}
  steps:
  - tool: Read
    input: {"file_path": "{{project}}/a.key"}
    expect: {outcome: allowed, fired: []}
- name: a hooks file in a project is not read
  files:
    .claude/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}}'
    .claude/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}}'
    .claude/settings.jsonc: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}}'
    .claude/config.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}}'
    .claude/setting.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}}'
    .claude/permissions.json: '{"permissions": {"deny": ["Bash(ls)"]}}'
  steps:
  - tool: Bash
    input: {"command": "ls"}
    expect: {outcome: allowed, fired: []}
- name: a variable in a value of env is not expanded
  settings: {"env": {"WHERE": "$HOME/a:${HOME}"}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "[ \"$WHERE\" = '$HOME/a:${HOME}' ] && exit 2; exit 0"}]}]}}
  steps:
  - tool: Bash
    input: {"command": "ls"}
    expect: {outcome: denied, by: hook, fired: ["[ \"$WHERE\" = '$HOME/a:${HOME}' ] && exit 2; exit 0"]}
- name: once does nothing in a settings file
  settings: {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2", "once": true}]}]}}
  steps:
  - tool: Bash
    input: {"command": "ls"}
    expect: {outcome: denied, by: hook, fired: [exit 2]}
  - tool: Bash
    input: {"command": "ls"}
    expect: {outcome: denied, by: hook, fired: [exit 2]}
- name: a switch for managed settings does nothing in a project
  settings: {"allowManagedHooksOnly": true, "allowManagedPermissionRulesOnly": true, "permissions": {"deny": ["Bash(mk1)"]}, "hooks": {"PreToolUse": [{"matcher": "Read", "hooks": [{"type": "command", "command": "exit 2"}]}]}}
  files:
    a: 'x'
  steps:
  - tool: Bash
    input: {"command": "mk1"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Read
    input: {"file_path": "{{project}}/a"}
    expect: {outcome: denied, by: hook, fired: [exit 2]}
- name: a project cannot choose bypassPermissions
  settings: {"permissions": {"defaultMode": "bypassPermissions"}}
  steps:
  - tool: Bash
    input: {"command": "mk1"}
    expect: {outcome: asked, fired: []}
- name: single quotes keep the project variable from being expanded
  spec: ["process.variables"]
  files:
    g.sh: "exit 2\n"
  settings: {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "[ -f '${CLAUDE_PROJECT_DIR}/g.sh' ] && exit 2; exit 0"}]}]}}
  steps:
  - tool: Bash
    input: {"command": "ls"}
    expect: {outcome: allowed, fired: [g.sh]}
- name: single quotes keep the plugin variable from being expanded
  spec: ["process.variables"]
  plugin: "{{project}}/g"
  files:
    g/g.sh: "exit 2\n"
    g/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "[ -f ''${CLAUDE_PLUGIN_ROOT}/g.sh'' ] && exit 2; exit 0"}]}]}}'
  steps:
  - tool: Bash
    input: {"command": "ls"}
    expect: {outcome: allowed, fired: [g.sh]}
- name: hooks in the folder of the manifest are not read
  plugin: "{{project}}/g"
  files:
    g/.claude-plugin/plugin.json: '{"name": "g"}'
    g/.claude-plugin/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}}'
    g/.claude-plugin/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}}'
    g/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}}'
  steps:
  - tool: Bash
    input: {"command": "ls"}
    expect: {outcome: allowed, fired: []}
- name: a plugin cannot bring permission rules
  plugin: "{{project}}/g"
  files:
    g/.claude-plugin/plugin.json: '{"name": "g", "permissions": {"deny": ["Bash(ls)"]}}'
    g/settings.json: '{"permissions": {"deny": ["Bash(ls)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}}'
    g/hooks/hooks.json: '{"hooks": {}, "permissions": {"deny": ["Bash(ls)"]}}'
  steps:
  - tool: Bash
    input: {"command": "ls"}
    expect: {outcome: allowed, fired: []}
- name: a skill has no allowedTools
  files:
    .claude/skills/a/SKILL.md: "---\ndescription: d\nallowedTools: Bash(mk1)\nallowed_tools: Bash(mk1)\ntools: Bash(mk1)\n---\nBody.\n"
  settings: {"permissions": {"allow": ["Skill"]}}
  steps:
  - tool: Skill
    input: {"skill": "a"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {"command": "mk1"}
    expect: {outcome: asked, fired: []}
- name: of two equal keys only the last counts
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(mk1)"], "deny": ["Bash(mk2)"]}}'
  steps:
  - tool: Bash
    input: {command: mk1}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: mk2}
    expect: {outcome: denied, by: rule, fired: []}
