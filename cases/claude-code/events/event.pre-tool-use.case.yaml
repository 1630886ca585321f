# The clause event.pre-tool-use of specs/events.md.
runtime: claude-code
spec: [event.pre-tool-use]
observed: 2.1.358
cases:
- name: exit 2 stops the call, and the model reads stderr
  hook:
    command: 'echo MARK_REASON >&2; exit 2'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_REASON]}}
