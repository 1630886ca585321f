# What has no effect in Claude Code's settings.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.claude-settings]
cases:
- name: Claude Code's permission rules
  mode: yolo
  files:
    old.txt: "old\n"
    a.sh: "#!/bin/sh\nexit 0\n"
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)", "Read"]}}
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed, fired: [a.sh]}
- name: rules in settings files
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(touch *)"], "defaultMode": "bypassPermissions"}}
    ~/.copilot/settings.json: |
      {"permissions": {"allow": ["Bash(mkdir *)", "shell(mkdir)"]}, "defaultPermissionMode": "allow-all"}
    .github/copilot/settings.json: |
      {"permissions": {"allow": ["write", "Write"]}}
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: mkdir d, description: Run it}
    expect: {outcome: asked}
  - tool: create
    input: {path: '{{project}}/n.txt', file_text: hello}
    expect: {outcome: asked}
- name: deny rules in settings files
  files:
    ~/.copilot/settings.json: |
      {"permissions": {"deny": ["Bash(mkdir *)", "shell(mkdir)"]}}
    .github/copilot/settings.json: |
      {"permissions": {"deny": ["shell(touch)", "Bash(touch *)"]}}
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: mkdir d, description: Run it}
    expect: {outcome: allowed}
- name: keys that only Claude Code reads
  files:
    .claude/settings.json: |
      {"env": {"TEAM": "blue"}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh", "if": "Bash(git *)", "async": true, "once": true, "args": ["x"]}]}]}}
    a.sh: |
      #!/bin/sh
      test -z "$TEAM$1" && echo '{"permissionDecision":"deny"}'
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: bash
    input: {command: touch y, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
