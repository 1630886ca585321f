# The clause loop.user-prompt of specs/loop.md.
runtime: claude-code
observed: 2.1.358
cases:
- name: no permission request in dontAsk mode
  spec: [loop.user-prompt]
  mode: dontAsk
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: mode, fired: []}
- name: a permission hook answers another hook's ask
  spec: [loop.user-prompt, output.context]
  settings:
    hooks:
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}]}]
      PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "additionalContext": "MARK_CONTEXT"}}'
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {contains: [MARK_CONTEXT]}}
