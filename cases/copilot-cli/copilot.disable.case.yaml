# What disableAllHooks switches off.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.disable]
cases:
- name: disableAllHooks in one hook file
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}, disableAllHooks: true}
  user_settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./b.sh}]}}
  files:
    a.sh: "#!/bin/sh\nexit 0\n"
    b.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [b.sh]}
- name: disableAllHooks in the user's settings
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}, "disableAllHooks": true}
    .github/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/file.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/mine.sh"}]}}
    plug/hooks/hooks.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/plugin.sh"}]}}
    plug/plugin.json: |
      {"name": "plug"}
    file.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    plugin.sh: "#!/bin/sh\nexit 0\n"
    claude.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [claude.sh, file.sh, local.sh, mine.sh, plugin.sh, private.sh, repo.sh]}
- name: disableAllHooks in Claude Code's settings
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}, "disableAllHooks": true}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    .github/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./file.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./mine.sh"}]}}
    plug/hooks/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./plugin.sh"}]}}
    plug/plugin.json: |
      {"name": "plug"}
    claude.sh: "#!/bin/sh\nexit 0\n"
    file.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    plugin.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: []}
- name: disableAllHooks in local settings
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}, "disableAllHooks": true}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    .github/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./file.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./mine.sh"}]}}
    plug/hooks/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./plugin.sh"}]}}
    plug/plugin.json: |
      {"name": "plug"}
    claude.sh: "#!/bin/sh\nexit 0\n"
    file.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    plugin.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: []}
- name: disableAllHooks in the repository, undone locally
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}, "disableAllHooks": true}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}, "disableAllHooks": false}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    .github/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/file.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/mine.sh"}]}}
    plug/hooks/hooks.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/plugin.sh"}]}}
    plug/plugin.json: |
      {"name": "plug"}
    file.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    plugin.sh: "#!/bin/sh\nexit 0\n"
    claude.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [claude.sh, file.sh, local.sh, mine.sh, plugin.sh, private.sh, repo.sh, user.sh]}
- name: disableAllHooks in Claude Code's local settings, undone by the repository
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}, "disableAllHooks": true}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}, "disableAllHooks": false}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    .github/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/file.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/mine.sh"}]}}
    plug/hooks/hooks.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/plugin.sh"}]}}
    plug/plugin.json: |
      {"name": "plug"}
    file.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    plugin.sh: "#!/bin/sh\nexit 0\n"
    claude.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [claude.sh, file.sh, local.sh, mine.sh, plugin.sh, private.sh, repo.sh, user.sh]}
- name: disableAllHooks in the repository, undone by Claude Code's settings
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}, "disableAllHooks": false}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}, "disableAllHooks": true}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    .github/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./file.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./mine.sh"}]}}
    plug/hooks/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./plugin.sh"}]}}
    plug/plugin.json: |
      {"name": "plug"}
    claude.sh: "#!/bin/sh\nexit 0\n"
    file.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    plugin.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: []}
- name: disableAllHooks in local settings, undone by Claude Code's local settings
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}, "disableAllHooks": false}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}, "disableAllHooks": true}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    .github/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./file.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./mine.sh"}]}}
    plug/hooks/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./plugin.sh"}]}}
    plug/plugin.json: |
      {"name": "plug"}
    claude.sh: "#!/bin/sh\nexit 0\n"
    file.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    plugin.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: []}
- name: disableAllHooks in an untrusted folder
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}, "disableAllHooks": true}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}, "disableAllHooks": true}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    .github/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/file.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/mine.sh"}]}}
    plug/hooks/hooks.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/plugin.sh"}]}}
    plug/plugin.json: |
      {"name": "plug"}
    file.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    plugin.sh: "#!/bin/sh\nexit 0\n"
    claude.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  trusted: false
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [mine.sh, plugin.sh, user.sh]}
- name: disableAllHooks beside a flawed handler
  strict: false
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}, {"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}, "disableAllHooks": true}
    .github/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./file.sh"}]}}
    a.sh: "#!/bin/sh\nexit 0\n"
    file.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [file.sh]}
- name: disableAllHooks in the user's settings alone
  settings: {version: 1, hooks: {preToolUse: [{bash: ./repo.sh}]}}
  user_settings: {version: 1, hooks: {preToolUse: [{bash: ./mine.sh}]}}
  files:
    ~/.copilot/settings.json: |
      {"disableAllHooks": true}
    mine.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [mine.sh, repo.sh]}
- name: disableAllHooks in config.json
  settings: {version: 1, hooks: {preToolUse: [{bash: ./repo.sh}]}}
  user_settings: {version: 1, hooks: {preToolUse: [{bash: ./mine.sh}]}}
  files:
    ~/.copilot/config.json: |
      {"trustedFolders": ["{{project}}"], "disableAllHooks": true}
    ~/.copilot/settings.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./user.sh"}]}}
    mine.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [mine.sh, repo.sh, user.sh]}
- name: disableAllHooks in Claude Code's settings, undone by its local settings
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}, "disableAllHooks": true}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}, "disableAllHooks": false}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    .github/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/file.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/mine.sh"}]}}
    plug/hooks/hooks.json: |
      {"hooks": {"preToolUse": [{"bash": "{{project}}/plugin.sh"}]}}
    plug/plugin.json: |
      {"name": "plug"}
    file.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    plugin.sh: "#!/bin/sh\nexit 0\n"
    claude.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [claude.sh, file.sh, local.sh, mine.sh, plugin.sh, private.sh, repo.sh, user.sh]}
