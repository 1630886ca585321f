# The clause event.subagent-stop of specs/events.md.
runtime: claude-code
spec: [event.subagent-stop]
observed: 2.1.358
cases:
- name: exit 2 sends the subagent back to work
  hook:
    event: SubagentStop
    command: |
      grep -q '"stop_hook_active":true' || { echo MARK_REASON >&2; exit 2; }
  steps:
  - tool: Agent
    input: {description: look, prompt: Look around., subagent_type: general-purpose}
    steps:
    - say: Seen.
      expect: {outcome: denied, by: hook, fired: [stop_hook_active]}
    - say: Seen again.
      expect: {outcome: allowed, fired: [stop_hook_active]}
    expect: {outcome: allowed, fired: []}
