# The clause loop.stop-hook-active of specs/loop.md.
runtime: claude-code
spec: [loop.stop-hook-active]
observed: 2.1.358
cases:
- name: stop_hook_active outlasts a call and not the turn
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      grep -q '"stop_hook_active":false' || exit 0
      echo MARK_STDERR >&2
      exit 2
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [hook.sh]}
  - prompt: Next.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [hook.sh]}
