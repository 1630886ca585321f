# The clause loop.unavailable of specs/loop.md.
runtime: claude-code
spec: [loop.unavailable]
observed: 2.1.358
cases:
- name: no hook hears of a call to a tool that does not exist
  hook:
    command: exit 2
  steps:
  - tool: Teleport
    input: {to: moon}
    expect: {outcome: unavailable, fired: []}
