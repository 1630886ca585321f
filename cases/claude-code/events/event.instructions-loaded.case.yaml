# The clause event.instructions-loaded of specs/events.md.
runtime: claude-code
spec: [event.instructions-loaded]
observed: 2.1.358
cases:
- name: instructions are loaded at the start
  settings:
    hooks:
      InstructionsLoaded: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
      UserPromptSubmit: [{hooks: [{type: command, command: sleep 1}]}]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
    CLAUDE.md: |
      Be brief.
  steps:
  - prompt: Start.
    expect: {outcome: allowed, fired: [hook.sh, sleep 1], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
