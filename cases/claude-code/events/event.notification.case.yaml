# The clause event.notification of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.notification]
cases:
- name: Notification cannot block
  hook:
    event: Notification
    matcher: idle_prompt
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: Notification
    input: {notification_type: idle_prompt}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: Notification
    input: {notification_type: auth_success}
    expect: {outcome: allowed, fired: []}

