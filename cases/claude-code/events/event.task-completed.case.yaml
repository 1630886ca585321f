# The clause event.task-completed of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.task-completed]
cases:
- name: TaskCompleted blocks on exit 2
  hook:
    event: TaskCompleted
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: TaskCompleted
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_STDERR]}}

- name: TaskCompleted does not read a decision
  strict: false
  hook:
    event: TaskCompleted
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: TaskCompleted
    expect: {outcome: allowed}

