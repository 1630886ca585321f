runtime: reference
project: .
requires: [jq]
cases:
- name: each turn gets its own tools
  spec: [selection.payload, selection.one-request]
  steps:
  - prompt: Explain how sessions are stored.
  - say: In a table.
    expect: {tools: [Read, Glob, Grep, WebSearch]}
  - prompt: Fix the expiry bug.
  - say: Fixed.
    expect: {tools: [Read, Edit, Write, Bash]}
  - prompt: Research what others do.
  - say: They rotate keys.
    expect: {tools: [WebFetch, WebSearch]}
  - prompt: Thanks.
  - say: You are welcome.
    expect: {tool_mode: AUTO}
