# The clause event.task-created of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.task-created]
cases:
- name: TaskCreated blocks on exit 2
  hook:
    event: TaskCreated
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: TaskCreated
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_STDERR]}}

- name: TaskCreated blocks on a decision
  hook:
    event: TaskCreated
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: TaskCreated
    expect: {outcome: denied, model_sees: {contains: [MARK_REASON]}}

