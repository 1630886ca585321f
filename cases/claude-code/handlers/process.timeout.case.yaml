# The clause process.timeout of specs/handlers.md.
runtime: claude-code
spec: [process.timeout]
observed: 2.1.358
strict: false
settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, timeout: 1}]}]}}
cases:
- name: timeout before exit 2
  files:
    hook.sh: |
      sleep 5
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh]}
- name: timeout after printing a deny
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      sleep 5
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
