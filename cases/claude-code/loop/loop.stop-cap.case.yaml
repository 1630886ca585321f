# The clause loop.stop-cap of specs/loop.md.
runtime: claude-code
spec: [loop.stop-cap]
observed: 2.1.358
cases:
- name: a call starts the count of refused stops again
  env:
    CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '2'
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Finished.
    expect: {outcome: skipped}
