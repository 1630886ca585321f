# When a project's hooks count.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.trust]
cases:
- name: an untrusted folder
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
- name: COPILOT_ALLOW_ALL true
  env: {COPILOT_ALLOW_ALL: 'true'}
  files:
    ~/a.txt: "x\n"
    a.sh: "#!/bin/sh\nexit 0\n"
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  trusted: false
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: view
    input: {path: '{{home}}/a.txt'}
    expect: {outcome: asked, fired: [a.sh]}
- name: COPILOT_ALLOW_ALL 1
  env: {COPILOT_ALLOW_ALL: '1'}
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  trusted: false
  files:
    a.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: []}
- name: the variable that loads a repository's hooks
  env: {GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: 'true'}
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}}
    a.sh: "#!/bin/sh\nexit 0\n"
    claude.sh: "#!/bin/sh\nexit 0\n"
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  trusted: false
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: asked, fired: [a.sh, claude.sh]}
- name: the flag that trusts a folder
  args: [--trust-folder]
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  trusted: false
  files:
    a.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: asked, fired: [a.sh]}
- name: hooks and trust in config.json
  files:
    ~/.copilot/config.json: |
      {"trustedFolders": ["{{project}}/.."], "hooks": {"preToolUse": [{"bash": "./config.sh"}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    a.sh: "#!/bin/sh\nexit 0\n"
    config.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  trusted: false
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: asked, fired: [a.sh, user.sh]}
- name: hooks in config.json alone
  files:
    ~/.copilot/config.json: |
      {"trustedFolders": ["{{project}}/"], "hooks": {"preToolUse": [{"bash": "./config.sh"}]}}
    a.sh: "#!/bin/sh\nexit 0\n"
    config.sh: "#!/bin/sh\nexit 0\n"
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  trusted: false
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: asked, fired: [a.sh]}
- name: trustedFolders in settings.json
  files:
    ~/.copilot/settings.json: |
      {"trustedFolders": ["{{project}}"]}
    a.sh: "#!/bin/sh\nexit 0\n"
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  trusted: false
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: asked, fired: []}
