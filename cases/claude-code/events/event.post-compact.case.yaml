# The clause event.post-compact of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.post-compact]
cases:
- name: PostCompact cannot block
  hook:
    event: PostCompact
    matcher: auto
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: PostCompact
    input: {trigger: auto}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: PostCompact
    input: {trigger: manual}
    expect: {outcome: allowed, fired: []}

