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
- name: a Claude Code project as it is usually written
  strict: false
  spec: [copilot.claude-settings]
  mode: yolo
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}, {"matcher": "Edit|MultiEdit|Write", "hooks": [{"type": "command", "command": "bash .claude/hooks/files.sh"}]}, {"matcher": "mcp__.*", "hooks": [{"type": "command", "command": "./mcp.sh"}]}], "PostToolUse": [{"matcher": "Write|Edit", "hooks": [{"type": "command", "command": "$CLAUDE_PROJECT_DIR/.claude/hooks/format.sh"}]}], "Stop": [{"matcher": "", "hooks": [{"type": "command", "command": "./stop.sh"}]}], "SessionStart": [{"matcher": "startup", "hooks": [{"type": "command", "command": "./start.sh"}]}], "UserPromptSubmit": [{"hooks": [{"type": "command", "command": "./prompt.sh"}]}], "SessionEnd": [{"hooks": [{"type": "command", "command": "./end.sh"}]}]}}'
    .claude/hooks/guard.sh: |
      #!/bin/sh
      grep -q -- --force && { echo MARK_FORCE >&2; exit 2; }; exit 0
    .claude/hooks/files.sh: |
      #!/bin/sh
      grep -q '"file_path":"[^"]*.env' && exit 2; exit 0
    .claude/hooks/format.sh: |
      #!/bin/sh
      echo MARK_FORMAT >&2; exit 2
    mcp.sh: |
      #!/bin/sh
      exit 0
    stop.sh: |
      #!/bin/sh
      echo MARK_STOP >&2; exit 2
    start.sh: |
      #!/bin/sh
      echo MARK_START
    prompt.sh: |
      #!/bin/sh
      echo MARK_PROMPT
    end.sh: |
      #!/bin/sh
      exit 0
  steps:
  - prompt: One.
    expect: {outcome: allowed, fired: [prompt.sh, start.sh], model_sees: {lacks: [MARK_FORCE, MARK_FORMAT, MARK_PROMPT, MARK_START, MARK_STOP]}}
  - tool: bash
    input: {command: git push --force, description: Run it}
    expect: {outcome: denied, by: hook, fired: [guard.sh], model_sees: {lacks: [MARK_FORCE, MARK_FORMAT, MARK_PROMPT, MARK_START, MARK_STOP]}}
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: allowed, fired: [guard.sh], model_sees: {lacks: [MARK_FORCE, MARK_FORMAT, MARK_PROMPT, MARK_START, MARK_STOP]}}
  - tool: create
    input: {path: '{{project}}/.env', file_text: x}
    expect: {outcome: allowed, fired: [files.sh, format.sh], model_sees: {lacks: [MARK_FORCE, MARK_FORMAT, MARK_PROMPT, MARK_START, MARK_STOP]}}
  - tool: create
    input: {path: '{{project}}/a.ts', file_text: x}
    expect: {outcome: allowed, fired: [files.sh, format.sh], model_sees: {lacks: [MARK_FORCE, MARK_FORMAT, MARK_PROMPT, MARK_START, MARK_STOP]}}
  - tool: view
    input: {path: '{{project}}/.env'}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_FORCE, MARK_FORMAT, MARK_PROMPT, MARK_START, MARK_STOP]}}
  - tool: db-query
    input: {sql: a}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_FORCE, MARK_FORMAT, MARK_PROMPT, MARK_START, MARK_STOP]}}
  - say: Done.
    expect: {outcome: allowed, fired: [end.sh, stop.sh]}
