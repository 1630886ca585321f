# Saved approvals, agents, installed plugins, and settings that drop their file.
runtime: copilot-cli
observed: 1.0.102
strict: false
cases:
- name: approvals saved in permissions-config.json allow a command and writes
  spec: [copilot.rules]
  setup: git init -q -b main
  files: {~/.copilot/permissions-config.json: '{"locations": {"{{project}}": {"tool_approvals": [{"kind": "commands", "commandIdentifiers": ["touch"]},
      {"kind": "write"}]}}}'}
  steps:
  - tool: bash
    input: {command: touch a, description: Run it}
    expect:
      outcome: allowed
      fired: []
  - tool: create
    input:
      path: '{{project}}/b.txt'
      file_text: |
        x
    expect:
      outcome: allowed
      fired: []
  - tool: bash
    input: {command: mkdir c, description: Run it}
    expect:
      outcome: asked
      fired: []
- name: disableBypassPermissionsMode takes yolo away
  spec: [copilot.modes]
  mode: yolo
  files: {~/.copilot/settings.json: '{"permissions": {"disableBypassPermissionsMode": "disable"}}'}
  steps:
  - tool: bash
    input: {command: touch a, description: Run it}
    expect:
      outcome: asked
      fired: []
- name: view needs no approval in the folder of a user's skill, and a command does
  spec: [copilot.paths]
  files:
    ~/.copilot/skills/ship/SKILL.md: |
      ---
      name: ship
      description: Ship it
      ---
      See notes.md.
    ~/.copilot/skills/ship/notes.md: |
      x
  steps:
  - tool: view
    input: {path: '{{home}}/.copilot/skills/ship/notes.md'}
    expect:
      outcome: allowed
      fired: []
  - tool: bash
    input: {command: 'cat {{home}}/.copilot/skills/ship/notes.md', description: Run it}
    expect:
      outcome: asked
      fired: []
- name: a custom agent gets only the tools that it lists
  spec: [copilot.subagent]
  mode: yolo
  files:
    .github/agents/look.agent.md: |
      ---
      name: look
      description: Looks
      tools: [read, search]
      ---
      Look.
  steps:
  - tool: task
    input: {name: look, agent_type: look, description: Look, prompt: Look.}
    steps:
    - tool: bash
      input: {command: touch a, description: Run it}
      expect:
        outcome: unavailable
        fired: []
    - say: Nothing.
      expect:
        outcome: allowed
        fired: []
    expect:
      outcome: allowed
      fired: []
- name: a marketplace from a file drops Claude Code's settings, hooks and all
  spec: [copilot.settings-file]
  mode: yolo
  files: {.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "file", "path": "m.json"}}}, "hooks": {"PreToolUse":
      [{"matcher": "Bash", "hooks": [{"type": "command", "command": "exit 2"}]}]}}'}
  steps:
  - tool: bash
    input: {command: touch a, description: Run it}
    expect:
      outcome: allowed
      fired: []
- name: an inline marketplace drops Claude Code's settings, hooks and all
  spec: [copilot.settings-file]
  mode: yolo
  files: {.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "settings", "name": "team", "plugins": []}}}, "hooks":
      {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "exit 2"}]}]}}'}
  steps:
  - tool: bash
    input: {command: touch a, description: Run it}
    expect:
      outcome: allowed
      fired: []
- name: a list under enabledPlugins drops Claude Code's settings, hooks and all
  spec: [copilot.settings-file]
  mode: yolo
  files: {.claude/settings.json: '{"enabledPlugins": {"a@b": ["1.0"]}, "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command",
      "command": "exit 2"}]}]}}'}
  steps:
  - tool: bash
    input: {command: touch a, description: Run it}
    expect:
      outcome: allowed
      fired: []
- name: includeCoAuthoredBy as text drops the repository's settings, hooks and all
  spec: [copilot.settings-file]
  mode: yolo
  files: {.github/copilot/settings.json: '{"includeCoAuthoredBy": "no", "hooks": {"preToolUse": [{"bash": "exit 2"}]}}'}
  steps:
  - tool: bash
    input: {command: touch a, description: Run it}
    expect:
      outcome: allowed
      fired: []
- name: an installed plugin's hook approves a call
  spec: [copilot.plugins]
  files: {~/.copilot/config.json: '{"trustedFolders": ["{{project}}"], "installedPlugins": [{"name": "p", "marketplace": "team", "version": "1.0.0",
      "installed_at": "2026-01-01T00:00:00.000Z", "enabled": true, "cache_path": "{{home}}/.copilot/installed-plugins/team/p"}]}', ~/.copilot/settings.json: '{"enabledPlugins":
      {"p@team": true}}', ~/.copilot/installed-plugins/team/p/plugin.json: '{"name": "p"}', ~/.copilot/installed-plugins/team/p/hooks.json: '{"version":
      1, "hooks": {"preToolUse": [{"type": "command", "bash": "echo ''{\"permissionDecision\":\"allow\"}''"}]}}'}
  steps:
  - tool: bash
    input: {command: touch a, description: Run it}
    expect: {outcome: allowed}
- name: the hooks in an agent's front matter run for its calls
  spec: [copilot.subagent]
  mode: yolo
  files:
    .github/agents/look.agent.md: |
      ---
      name: look
      description: Looks
      hooks:
        preToolUse: [{type: command, bash: exit 2}]
      ---
      Look.
  steps:
  - tool: task
    input: {name: look, agent_type: look, description: Look, prompt: Look.}
    steps:
    - tool: bash
      input: {command: touch a, description: Run it}
      expect: {outcome: denied}
    - say: Nothing.
      expect:
        outcome: allowed
        fired: []
    expect:
      outcome: allowed
      fired: []
- name: Latin-1 in a hook file is harmless, and one in UTF-16 is dropped
  spec: [copilot.hook-file]
  requires: [iconv]
  mode: yolo
  setup: |
    mkdir -p .github/hooks
    printf '{"version":1,"_":"r\350gles","hooks":{"preToolUse":[{"bash":"! grep -q touch || exit 2"}]}}' > .github/hooks/a.json
    echo '{"version":1,"hooks":{"preToolUse":[{"bash":"exit 2"}]}}' | iconv -t UTF-16 > .github/hooks/b.json
  steps:
  - {tool: bash, input: {command: touch a, description: Run it}, expect: {outcome: denied, by: hook}}
  - {tool: bash, input: {command: mkdir a, description: Run it}, expect: {outcome: allowed}}
- name: saved approvals of a server and a directory, and a disabled server
  spec: [copilot.rules]
  setup: git init -q -b main
  files:
    ~/.copilot/permissions-config.json: '{"locations": {"{{project}}": {"allowed_directories": ["{{home}}/notes"], "tool_approvals": [{"kind": "mcp", "serverName": "db", "toolName": "query"}]}}}'
    ~/.copilot/settings.json: '{"disabledMcpServers": ["web"]}'
    ~/notes/a.txt: x
  steps:
  - {tool: db-query, input: {}, expect: {outcome: allowed}}
  - {tool: db-drop, input: {}, expect: {outcome: asked}}
  - {tool: web-get, input: {}, expect: {outcome: unavailable}}
  - {tool: view, input: {path: '{{home}}/notes/a.txt'}, expect: {outcome: allowed}}
- name: searches, and the tools of the explore agent
  spec: [copilot.tools, copilot.subagent]
  mode: yolo
  setup: git init -q -b main
  files: {a.txt: key=AKIA1234, ignored.txt: key=AKIA0000, .gitignore: ignored.txt}
  steps:
  - tool: grep
    input: {pattern: 'AKIA[0-9]{4}', output_mode: content}
    expect: {model_sees: {contains: ['./a.txt:key=AKIA1234'], lacks: [AKIA0000]}}
  - {tool: glob, input: {pattern: '*.txt'}, expect: {model_sees: {contains: [./a.txt, ./ignored.txt]}}}
  - tool: task
    input: {name: look, agent_type: explore, description: Look, prompt: Look.}
    steps:
    - {tool: bash, input: {command: touch a, description: Run it}, expect: {outcome: allowed}}
    - {tool: create, input: {path: '{{project}}/b', file_text: x}, expect: {outcome: unavailable}}
- name: disableBypassPermissionsMode takes --allow-all-tools away too
  spec: [copilot.modes]
  mode: allow-all-tools
  files: {~/.copilot/settings.json: '{"permissions": {"disableBypassPermissionsMode": "disable"}}'}
  steps: [{tool: bash, input: {command: touch a, description: Run it}, expect: {outcome: asked}}]
