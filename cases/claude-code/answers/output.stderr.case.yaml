# The clause output.stderr of specs/answers.md.
runtime: claude-code
spec: [output.stderr]
observed: 2.1.358
cases:
- name: deny printed on stderr
  strict: false
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}' >&2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
