# The clause output.context of specs/answers.md.
runtime: claude-code
spec: [output.context]
observed: 2.1.358
cases:
- name: both contexts reach the model
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {contains: [MARK_ONE, MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {contains: [MARK_ONE, MARK_TWO]}}
