# The clause event.elicitation of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.elicitation]
cases:
- name: Elicitation is answered by its action
  hook:
    event: Elicitation
    command: |
      grep -q password && action=decline; printf '{"hookSpecificOutput": {"hookEventName": "Elicitation", "action": "%s"}}' "${action:-accept}"
  steps:
  - event: Elicitation
    input: {message: Give a password}
    expect: {outcome: denied}
  - event: Elicitation
    input: {message: Give a name}
    expect: {outcome: allowed, verdict: allow}

- name: ElicitationResult blocks on exit 2
  hook:
    event: ElicitationResult
    matcher: notes
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: ElicitationResult
    input: {mcp_server_name: notes}
    expect: {outcome: denied}
  - event: ElicitationResult
    input: {mcp_server_name: other}
    expect: {outcome: allowed, fired: []}

