# The clause loop.at-file of specs/loop.md.
runtime: claude-code
spec: [loop.at-file]
observed: 2.1.358
cases:
- name: files named with an at sign
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {deny: [Read(./locked.txt)]}
  files:
    hook.sh: |
      exit 2
    open.txt: |
      MARK_OPEN
    locked.txt: |
      MARK_LOCKED
  steps:
  - prompt: Compare @open.txt with @locked.txt.
    expect: {outcome: allowed, fired: [], model_sees: {contains: [MARK_OPEN], lacks: [MARK_LOCKED]}}
