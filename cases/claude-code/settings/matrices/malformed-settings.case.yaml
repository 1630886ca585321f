# What each fault in a settings file costs: an entry, or the whole file.
runtime: claude-code
spec: [settings.file-ignored]
observed: 2.1.358
files:
  hook.sh: |
    exit 0
cases:
- name: settings with a line comment
  strict: false
  files:
    .claude/settings.json: |-
      // a
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}}
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with a block comment
  strict: false
  files:
    .claude/settings.json: '/* a */{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with a trailing comma
  strict: false
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]},}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with a byte order mark and CRLF
  files:
    .claude/settings.json: "\uFEFF{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\",\r\n\"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]},\r\n\"permissions\": {\"deny\": [\"Bash(touch *)\"]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: settings with text after the object
  strict: false
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}} x'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with a repeated key
  files:
    .claude/settings.json: '{"hooks": 1, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: settings with a raw tab in a string
  strict: false
  files:
    .claude/settings.json: "{\"a\": \"\t\", \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]}, \"permissions\": {\"deny\": [\"Bash(touch *)\"]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with a list at the top
  strict: false
  files:
    .claude/settings.json: '[{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}}]'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with no type
  strict: false
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"command": "true"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with an unknown type
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"shell\", \"command\": \"true\"}]}, {\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PRO\
      JECT_DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with no command
  strict: false
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command"}]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with a list as its command
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": [\"true\"]}]}, {\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE\
      _PROJECT_DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with a timeout in quotes
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\", \"timeout\": \"5\"}]}, {\"hooks\": \
      [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with a timeout of 0
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\", \"timeout\": 0}]}, {\"hooks\": [{\
      \"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with a null filter
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\", \"if\": null}]}, {\"hooks\": [{\"t\
      ype\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with an unknown shell
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\", \"shell\": \"zsh\"}]}, {\"hooks\": \
      [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with numbers in args
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\", \"args\": [1]}]}, {\"hooks\": [{\"\
      type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with async in quotes
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\", \"async\": \"true\"}]}, {\"hooks\":\
      \ [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with a relative URL
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"http\", \"url\": \"/hook\"}]}, {\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT\
      _DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with an unknown onFailure
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\", \"onFailure\": \"deny\"}]}, {\"hoo\
      ks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PreToolUse handler with a string in its place
  strict: false
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": ["true"]}, {"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: a PostToolUse handler with no type
  spec: [settings.entry-ignored]
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"PostToolUse\": [{\"hooks\": \
      [{\"command\": \"true\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: a PostToolUse handler with an unknown type
  spec: [settings.entry-ignored]
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"PostToolUse\": [{\"hooks\": \
      [{\"type\": \"shell\", \"command\": \"true\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: a PostToolUse handler with no command
  spec: [settings.entry-ignored]
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"PostToolUse\": [{\"hooks\": \
      [{\"type\": \"command\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: PermissionRequest with a handler in place of a group
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"PermissionRequest\": [{\"ty\
      pe\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: Stop with a handler in place of a group
  spec: [settings.entry-ignored]
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"Stop\": [{\"type\": \"command\
      \", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: PermissionRequest with a list as its matcher
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"PermissionRequest\": [{\"ma\
      tcher\": [\"Bash\"], \"hooks\": []}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: Stop with a list as its matcher
  spec: [settings.entry-ignored]
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"Stop\": [{\"matcher\": [\"Bas\
      h\"], \"hooks\": []}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: PermissionRequest with a null matcher
  strict: false
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"PermissionRequest\": [{\"ma\
      tcher\": null, \"hooks\": []}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: Stop with a null matcher
  spec: [settings.entry-ignored]
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": [{"matcher": null, "hooks": []}]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: PermissionRequest with an object in place of the list
  strict: false
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PermissionRequest": {"hooks": []}}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: Stop with an object in place of the list
  spec: [settings.entry-ignored]
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": {"hooks": []}}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: PermissionRequest with null
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PermissionRequest": null}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: Stop with null
  spec: [settings.entry-ignored]
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": null}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: PermissionRequest with a group without handlers
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "PermissionRequest": [{"hooks": []}]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: Stop with a group without handlers
  spec: [settings.entry-ignored]
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(touch *)"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}], "Stop": [{"hooks": []}]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: settings with PreToolUse at the top
  strict: false
  files:
    .claude/settings.json: "{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_\
      DIR\\\"/hook.sh\"}]}]}, \"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"PreToolUse\": [{\"hooks\": \
      [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}]}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with Stop at the top
  files:
    .claude/settings.json: "{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_\
      DIR\\\"/hook.sh\"}]}]}, \"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"Stop\": [{\"hooks\": [{\"typ\
      e\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}]}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: settings with Hooks with a capital
  strict: false
  files:
    .claude/settings.json: "{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_\
      DIR\\\"/hook.sh\"}]}]}, \"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"Hooks\": {\"PreToolUse\": [\
      {\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with hooks inside permissions
  strict: false
  files:
    .claude/settings.json: "{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_\
      DIR\\\"/hook.sh\"}]}]}, \"permissions\": {\"deny\": [\"Bash(touch *)\"], \"hooks\": {\"PreToolUse\": [{\
      \"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}]}}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with hooks inside hooks
  strict: false
  files:
    .claude/settings.json: "{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_\
      DIR\\\"/hook.sh\"}]}], \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh\
      \ \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}]}}, \"permissions\": {\"deny\": [\"Bash(touch *)\"]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with hooks as a list
  strict: false
  files:
    .claude/settings.json: '{"hooks": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/other.sh"}]}], "permissions": {"deny": ["Bash(touch *)"]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with hooks as null
  files:
    .claude/settings.json: '{"hooks": null, "permissions": {"deny": ["Bash(touch *)"]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: []}}
- name: settings with groups under an unknown key
  strict: false
  files:
    .claude/settings.json: "{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_\
      DIR\\\"/hook.sh\"}]}]}, \"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"guards\": [{\"hooks\": [{\"t\
      ype\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}]}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with an unknown key
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "colour": 1}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: settings with a model that is a number
  strict: false
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "model": 1}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with a status line without a type
  strict: false
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "statusLine": {"command": "x"}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with a cleanup period of 0
  strict: false
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "cleanupPeriodDays": 0}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with a number in env
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "env": {"A": 1}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: settings with a flag in quotes
  strict: false
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "includeCoAuthoredBy": "false"}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with an unknown default mode
  strict: false
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"], "defaultMode": "yolo"}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with allow as a string
  strict: false
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"], "allow": "Bash"}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: settings with a number among the rules
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": [1, "Bash(touch *)"]}}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: settings with enabledPlugins as a list
  strict: false
  files:
    .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"}]}]}, "permissions": {"deny": ["Bash(touch *)"]}, "enabledPlugins": ["a"]}'
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
- name: the unknown event preToolUse
  spec: [settings.unknown-event]
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"preToolUse\": [{\"hooks\": [\
      {\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: the unknown event PreToolCall
  spec: [settings.unknown-event]
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"PreToolCall\": [{\"hooks\": \
      [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: the unknown event BeforeTool
  spec: [settings.unknown-event]
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \
      \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"}]}], \"BeforeTool\": [{\"hooks\": [\
      {\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/other.sh\"}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: unknown keys in a group and a handler
  spec: [settings.unknown-key]
  files:
    .claude/settings.json: "{\"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"hooks\": {\"PreToolUse\": [{\"matchers\": \"Read\",\
      \ \"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\", \"matcher\":\
      \ \"Read\", \"colour\": 1}]}]}}"
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: a broken file leaves the other scopes standing
  strict: false
  spec: [settings.file-ignored, settings.scopes]
  files:
    .claude/settings.json: '{'
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  local_settings: {permissions: {deny: [Bash(touch *)]}}
  steps:
  - {tool: Bash, input: {command: touch a}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
