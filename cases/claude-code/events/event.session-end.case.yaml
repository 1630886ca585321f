# The clause event.session-end of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.session-end]
cases:
- name: SessionEnd cannot block
  hook:
    event: SessionEnd
    matcher: logout
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: SessionEnd
    input: {reason: logout}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: SessionEnd
    input: {reason: clear}
    expect: {outcome: allowed, fired: []}

