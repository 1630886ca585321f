# The clause event.newer of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.newer]
cases:
- name: PreModelSwitch refuses on a decision
  hook:
    event: PreModelSwitch
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreModelSwitch", "permissionDecision": "deny"}}'
  steps:
  - event: PreModelSwitch
    expect: {outcome: denied}

