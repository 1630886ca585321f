# The clause output.plain-context of specs/answers.md.
runtime: claude-code
spec: [output.plain-context]
observed: 2.1.358
cases:
- name: what counts as plain context
  strict: false
  settings:
    hooks:
      SessionStart:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/a.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/b.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/c.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/d.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/e.sh}
  files:
    a.sh: |
      printf '%s\n' '{MARK_BROKEN'
    b.sh: |
      printf '%s\n' '["MARK_ARRAY"]'
    c.sh: |
      printf '%s\n' '{"note": "MARK_UNKNOWN"}'
    d.sh: |
      printf '%s\n' '{"continue": "MARK_INVALID"}'
    e.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "MARK_CONTEXT"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Start.
    expect:
      outcome: allowed
      fired: [a.sh, b.sh, c.sh, d.sh, e.sh]
      model_sees: {contains: [MARK_ARRAY, MARK_BROKEN, MARK_CONTEXT], lacks: [MARK_INVALID, MARK_STDERR, MARK_UNKNOWN]}
