# The clause event.setup of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.setup]
cases:
- name: Setup adds context and cannot block
  hook:
    event: Setup
    matcher: init
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "Setup", "additionalContext": "MARK_CONTEXT"}}'; exit 2
  steps:
  - event: Setup
    input: {trigger: init}
    expect: {outcome: allowed, model_sees: {contains: [MARK_CONTEXT]}}
  - event: Setup
    input: {trigger: maintenance}
    expect: {outcome: allowed, fired: []}

- name: Setup does not pass on plain text
  hook:
    event: Setup
    command: |
      echo MARK_STDOUT
  steps:
  - event: Setup
    expect: {model_sees: {lacks: [MARK_STDOUT]}}

