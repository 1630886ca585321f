# The clause event.permission-denied of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.permission-denied]
cases:
- name: PermissionDenied can only invite a retry
  hook:
    event: PermissionDenied
    matcher: Bash
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PermissionDenied", "retry": true}}'; exit 2
  steps:
  - event: PermissionDenied
    input: {tool_name: Bash}
    expect: {outcome: allowed, model_sees: {contains: [retried]}}
  - event: PermissionDenied
    input: {tool_name: Write}
    expect: {outcome: allowed, fired: []}

