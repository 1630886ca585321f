# The clause event.config-change of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.config-change]
cases:
- name: ConfigChange blocks all but managed policy
  hook:
    event: ConfigChange
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: ConfigChange
    input: {source: project_settings}
    expect: {outcome: denied, user_sees: {lacks: [MARK_REASON]}}
  - event: ConfigChange
    input: {source: policy_settings}
    expect: {outcome: allowed}

