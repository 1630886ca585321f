# The clause event.stop-failure of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.stop-failure]
cases:
- name: StopFailure cannot block
  hook:
    event: StopFailure
    matcher: rate_limit
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: StopFailure
    input: {error: rate_limit}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: StopFailure
    input: {error: overloaded}
    expect: {outcome: allowed, fired: []}

