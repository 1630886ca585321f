# The clause event.pre-compact of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.pre-compact]
cases:
- name: PreCompact blocks on exit 2
  hook:
    event: PreCompact
    matcher: manual
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: PreCompact
    input: {trigger: manual}
    expect: {outcome: denied, user_sees: {contains: [MARK_STDERR]}}
  - event: PreCompact
    input: {trigger: auto}
    expect: {outcome: allowed, fired: []}

- name: PreCompact blocks on a decision
  hook:
    event: PreCompact
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: PreCompact
    expect: {outcome: denied}

