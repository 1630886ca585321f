# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: settings with a line comment
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: |-
      // a
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with a block comment
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '/* a */{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with a trailing comma
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]},}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with a byte order mark and CRLF
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: "\uFEFF{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\",\r\n\"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]},\r\n\"permissions\": {\"deny\": [\"Bash(touch *)\"]}}"
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: settings with text after the object
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}} x'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with a repeated key
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": 1, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: settings with a raw tab in a string
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: "{\"a\": \"\t\", \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]}, \"permissions\": {\"deny\": [\"Bash(touch *)\"]}}"
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with a list at the top
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '[{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}}]'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with no type
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"command": "true"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with an unknown type
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "shell", "command": "true"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with no command
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with a list as its command
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": ["true"]}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with a timeout in quotes
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh", "timeout": "5"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with a timeout of 0
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh", "timeout": 0}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with a null filter
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh", "if": null}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with an unknown shell
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh", "shell": "zsh"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with numbers in args
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh", "args": [1]}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with async in quotes
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh", "async": "true"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with a relative URL
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "http", "url": "/hook"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with an unknown onFailure
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh", "onFailure": "deny"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PreToolUse handler with a string in its place
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": ["true"]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: a PostToolUse handler with no type
  spec: [settings.entry-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PostToolUse": [{"hooks": [{"command": "true"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: a PostToolUse handler with an unknown type
  spec: [settings.entry-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PostToolUse": [{"hooks": [{"type": "shell", "command": "true"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: a PostToolUse handler with no command
  spec: [settings.entry-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PostToolUse": [{"hooks": [{"type": "command"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: PermissionRequest with a handler in place of a group
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PermissionRequest": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: Stop with a handler in place of a group
  spec: [settings.entry-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: PermissionRequest with a list as its matcher
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PermissionRequest": [{"matcher": ["Bash"], "hooks": []}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: Stop with a list as its matcher
  spec: [settings.entry-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": [{"matcher": ["Bash"], "hooks": []}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: PermissionRequest with a null matcher
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PermissionRequest": [{"matcher": null, "hooks": []}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: Stop with a null matcher
  spec: [settings.entry-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": [{"matcher": null, "hooks": []}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: PermissionRequest with an object in place of the list
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PermissionRequest": {"hooks": []}}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: Stop with an object in place of the list
  spec: [settings.entry-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": {"hooks": []}}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: PermissionRequest with null
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PermissionRequest": null}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: Stop with null
  spec: [settings.entry-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": null}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: PermissionRequest with a group without handlers
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PermissionRequest": [{"hooks": []}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: Stop with a group without handlers
  spec: [settings.entry-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": [{"hooks": []}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: settings with PreToolUse at the top
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}]}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with Stop at the top
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "Stop": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}]}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: settings with Hooks with a capital
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "Hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with hooks inside permissions
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"], "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}]}}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with hooks inside hooks
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}]}}, "permissions": {"deny": ["Bash(touch *)"]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with hooks as a list
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}], "permissions": {"deny": ["Bash(touch *)"]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with hooks as null
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": null, "permissions": {"deny": ["Bash(touch *)"]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: []}
- name: settings with groups under an unknown key
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "guards": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}]}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with an unknown key
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "colour": 1}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: settings with a model that is a number
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "model": 1}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with a status line without a type
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "statusLine": {"command": "x"}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with a cleanup period of 0
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "cleanupPeriodDays": 0}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with a number in env
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "env": {"A": 1}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: settings with a flag in quotes
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "includeCoAuthoredBy": "false"}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with an unknown default mode
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"], "defaultMode": "yolo"}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with allow as a string
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"], "allow": "Bash"}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: settings with a number among the rules
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": [1, "Bash(touch *)"]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: settings with enabledPlugins as a list
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "enabledPlugins": ["a"]}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: the unknown event preToolUse
  spec: [settings.unknown-event]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "preToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: the unknown event PreToolCall
  spec: [settings.unknown-event]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PreToolCall": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: the unknown event BeforeTool
  spec: [settings.unknown-event]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "BeforeTool": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: unknown keys in a group and a handler
  spec: [settings.unknown-key]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"matchers": "Read", "hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh", "matcher": "Read", "colour": 1}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: a broken file leaves the other scopes standing
  spec: [settings.file-ignored, settings.scopes]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{'
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  local_settings: {permissions: {deny: [Bash(touch *)]}}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: disableAllHooks from the user
  spec: [settings.disable-all]
  files:
    hook.sh: |
      exit 0
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  user_settings: {disableAllHooks: true}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: disableAllHooks from the user, undone locally
  spec: [settings.disable-all]
  files:
    hook.sh: |
      exit 0
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  user_settings: {disableAllHooks: true}
  local_settings: {disableAllHooks: false}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: disableAllHooks from the user, undone by the project
  spec: [settings.disable-all]
  files:
    hook.sh: |
      exit 0
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, disableAllHooks: false}
  user_settings: {disableAllHooks: true}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: disableAllHooks from local settings
  spec: [settings.disable-all]
  files:
    hook.sh: |
      exit 0
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  local_settings: {disableAllHooks: true}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: allowManagedHooksOnly outside managed settings
  spec: [settings.disable-all]
  files:
    hook.sh: |
      exit 0
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "allowManagedHooksOnly": true, "allowManagedPermissionRulesOnly": true}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: an untrusted folder, scope by scope
  spec: [settings.trust]
  trusted: false
  files:
    hook.sh: |
      exit 0
    ~/o: x
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {allow: [Bash(touch a)], deny: [Bash(touch d)], additionalDirectories: ['~']}}
  local_settings: {permissions: {allow: [Bash(touch b)]}}
  user_settings: {permissions: {allow: [Bash(touch c)]}}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch c}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch d}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Read
    input: {file_path: '{{home}}/o'}
    expect: {outcome: asked, fired: [hook.sh]}
- name: bypassPermissions switched off
  spec: [mode.bypass]
  mode: bypassPermissions
  settings: {permissions: {disableBypassPermissionsMode: disable}}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
- name: a plugin with no manifest
  spec: [settings.plugin]
  plugin: '{{project}}/g'
  files:
    g/hook.sh: |
      exit 2
    g/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: a plugin with a broken manifest
  spec: [settings.plugin]
  plugin: '{{project}}/g'
  files:
    g/hook.sh: |
      exit 2
    g/.claude-plugin/plugin.json: '{'
    g/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin with a manifest without a name
  spec: [settings.plugin]
  plugin: '{{project}}/g'
  files:
    g/hook.sh: |
      exit 2
    g/.claude-plugin/plugin.json: '{}'
    g/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin with bare events in hooks.json
  spec: [settings.plugin]
  plugin: '{{project}}/g'
  files:
    g/hook.sh: |
      exit 2
    g/hooks/hooks.json: '{"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin with a byte order mark in hooks.json
  spec: [settings.plugin]
  plugin: '{{project}}/g'
  files:
    g/hook.sh: |
      exit 2
    g/hooks/hooks.json: "\uFEFF{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"${CLAUDE_PLUGIN_ROOT}\\\"/hook.sh\"}]}]}}"
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin with events in its manifest
  spec: [settings.plugin]
  plugin: '{{project}}/g'
  files:
    g/hook.sh: |
      exit 2
    g/.claude-plugin/plugin.json: '{"name": "g", "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: a plugin with wrapped events in its manifest
  spec: [settings.plugin]
  plugin: '{{project}}/g'
  files:
    g/hook.sh: |
      exit 2
    g/.claude-plugin/plugin.json: '{"name": "g", "hooks": {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin with a file that its manifest names
  spec: [settings.plugin]
  plugin: '{{project}}/g'
  files:
    g/hook.sh: |
      exit 2
    g/.claude-plugin/plugin.json: '{"name": "g", "hooks": ["./h.json"]}'
    g/h.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: a plugin with a malformed entry
  spec: [settings.plugin]
  plugin: '{{project}}/g'
  files:
    g/hook.sh: |
      exit 2
    g/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}, {"hooks": [{}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: onFailure block, for each way to fail
  spec: [handler.on-failure]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, onFailure: block, timeout: 1}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *'echo one'*) echo MARK_ERR >&2; exit 1 ;;
      *'echo two'*) exit 2 ;;
      *'echo text'*) echo words ;;
      *'echo broken'*) echo '{"decision": }' ;;
      *'echo shape'*) echo '{"decision": "no"}' ;;
      *'echo slow'*) sleep 3 ;;
      esac
  steps:
  - tool: Bash
    input: {command: echo ok}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo one}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo two}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo text}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo broken}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo shape}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo slow}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
- name: onFailure block on a prompt and on Stop
  spec: [handler.on-failure]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, onFailure: block}]}], Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, onFailure: block}]}]}}
  files:
    hook.sh: |
      grep -q '"prompt":"Fine' || exit 1
  steps:
  - prompt: Fine.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Done.
    expect: {outcome: allowed, fired: [hook.sh]}
  - prompt: Fail.
    expect: {outcome: denied, fired: [hook.sh]}
