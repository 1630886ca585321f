# The clause process.env-file of specs/handlers.md.
runtime: claude-code
spec: [process.env-file]
observed: 2.1.358
cases:
- name: only some events get the environment file
  settings:
    hooks:
      SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/start.sh}]}]
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
  files:
    start.sh: |
      echo 'export STAGE=test' >>"$CLAUDE_ENV_FILE" && echo MARK_WRITTEN
    hook.sh: |
      [ -z "$CLAUDE_ENV_FILE$STAGE" ] && exit 2
      exit 0
  steps:
  - prompt: Start.
    expect: {outcome: allowed, fired: [start.sh], model_sees: {contains: [MARK_WRITTEN]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_WRITTEN]}}
