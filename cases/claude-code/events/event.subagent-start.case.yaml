# The clause event.subagent-start of specs/events.md.
runtime: claude-code
spec: [event.subagent-start]
observed: 2.1.358
cases:
- name: the matcher is tested against the subagent's type
  hook:
    event: SubagentStart
    matcher: general-purpose
    command: exit 0
  steps:
  - tool: Agent
    input: {description: look, prompt: Look around., subagent_type: general-purpose}
    steps:
    - say: Seen.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: [exit 0]}
