# The clause event.message-display of specs/events.md.
runtime: claude-code
spec: [event.message-display]
observed: 2.1.358
cases:
- name: only text is displayed
  settings: {hooks: {MessageDisplay: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [hook.sh]}
