# The clause mode.dont-ask of specs/permissions.md.
runtime: claude-code
spec: [mode.dont-ask]
observed: 2.1.358
cases:
- name: what would ask is denied
  mode: dontAsk
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: mode, fired: []}
