# The clause event.stop of specs/events.md.
runtime: claude-code
spec: [event.stop]
observed: 2.1.358
settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
cases:
- name: 'Stop: context'
  spec: [event.stop, output.context]
  requires: [jq]
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "Stop", "additionalContext": "MARK_CONTEXT"}}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - say: Tidied.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - say: Really done.
    expect: {outcome: allowed, fired: [hook.sh]}
- name: 'Stop: exit 2'
  requires: [jq]
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Tidied.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Really done.
    expect: {outcome: allowed, fired: [hook.sh]}
- name: 'Stop: decision block'
  requires: [jq]
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - say: Tidied.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Really done.
    expect: {outcome: allowed, fired: [hook.sh]}
- name: 'Stop: a hook that always blocks'
  spec: [event.stop, loop.stop-cap]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - say: Try 1.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 2.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 3.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 4.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 5.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 6.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 7.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 8.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 9.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Try 10.
    expect: {outcome: skipped}
  - say: Try 11.
    expect: {outcome: skipped}
  - say: Try 12.
    expect: {outcome: skipped}
- name: every reason to go on reaches the model
  settings:
    hooks:
      Stop:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/three.sh}
  files:
    one.sh: |
      grep -q '"stop_hook_active":false' || exit 0
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
    two.sh: |
      grep -q '"stop_hook_active":false' || exit 0
      echo MARK_STDERR >&2
      exit 2
    three.sh: |
      grep -q '"stop_hook_active":false' || exit 0
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "Stop", "additionalContext": "MARK_CONTEXT"}}'
  steps:
  - say: Finished.
    expect:
      outcome: denied
      fired: [one.sh, three.sh, two.sh]
      model_sees: {contains: [MARK_CONTEXT, MARK_REASON, MARK_STDERR]}
  - say: Finished.
    expect: {outcome: allowed, fired: [one.sh, three.sh, two.sh]}
