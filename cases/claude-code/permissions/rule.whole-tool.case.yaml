# The clause rule.whole-tool of specs/permissions.md.
runtime: claude-code
spec: [rule.whole-tool]
observed: 2.1.358
cases:
- name: a deny rule for a whole tool takes it off the model's list
  settings: {permissions: {deny: [Bash]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, tools: {contains: [Read], lacks: [Bash]}}
