# The clause selection.not-shipped of specs/selection.md.
runtime: claude-code
spec: [selection.not-shipped]
observed: 2.1.358
cases:
- name: BeforeToolSelection never fires
  settings:
    hooks:
      BeforeToolSelection: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/select.sh}]}]
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
  files:
    select.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "BeforeToolSelection", "mode": "NONE"}}'
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [hook.sh]}
