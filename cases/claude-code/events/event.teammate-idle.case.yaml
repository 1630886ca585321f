# The clause event.teammate-idle of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.teammate-idle]
cases:
- name: TeammateIdle blocks on exit 2
  hook:
    event: TeammateIdle
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: TeammateIdle
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_STDERR]}}

- name: TeammateIdle does not read a decision
  strict: false
  hook:
    event: TeammateIdle
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: TeammateIdle
    expect: {outcome: allowed}

