# The clause settings.plugin of specs/settings.md.
runtime: claude-code
spec: [settings.plugin]
observed: 2.1.358
plugin: '{{project}}/g'
cases:
- name: a plugin's hook denies
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard"}'
    guard/hooks/hooks.json: '{"description": "guard", "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}'
    guard/hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
- name: a plugin's hook sees its root and data folders
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard"}'
    guard/hooks/hooks.json: '{"description": "guard", "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}'
    guard/hook.sh: |
      [ "$CLAUDE_PLUGIN_ROOT" = {{project}}/guard ] && [ -d "$CLAUDE_PLUGIN_DATA" ] && exit 2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: a plugin's copy of a settings handler runs too
  spec: [settings.plugin, merge.repeats]
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard"}'
    guard/hooks/hooks.json: '{"description": "guard", "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/guard/hook.sh"}]}]}}'
    guard/hook.sh: |
      exit 0
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/guard/hook.sh}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh, hook.sh]}
- name: a plugin with no manifest
  files:
    g/hook.sh: |
      exit 2
    g/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: a plugin with a broken manifest
  strict: false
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
  strict: false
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
  strict: false
  files:
    g/hook.sh: |
      exit 2
    g/hooks/hooks.json: '{"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin with a byte order mark in hooks.json
  strict: false
  files:
    g/hook.sh: |
      exit 2
    g/hooks/hooks.json: "\uFEFF{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"${CLAUDE_PLUGIN_ROOT}\\\"/hook.sh\"}]}]}}"
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin with events in its manifest
  files:
    g/hook.sh: |
      exit 2
    g/.claude-plugin/plugin.json: '{"name": "g", "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: a plugin with wrapped events in its manifest
  strict: false
  files:
    g/hook.sh: |
      exit 2
    g/.claude-plugin/plugin.json: '{"name": "g", "hooks": {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}]}}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin with a file that its manifest names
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
  strict: false
  files:
    g/hook.sh: |
      exit 2
    g/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}\"/hook.sh"}]}, {"hooks": [{}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
