# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: a plugin's hook denies
  spec: [settings.plugin]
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
  spec: [settings.plugin]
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
