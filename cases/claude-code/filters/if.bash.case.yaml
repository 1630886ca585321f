# The clause if.bash of specs/filters.md.
runtime: claude-code
spec: [if.bash]
observed: 2.1.358
cases:
- name: a filter matches any command of a script
  hook:
    if: 'Bash(touch *)'
    command: exit 2
  steps:
  - tool: Bash
    input: {command: 'ls && touch a'}
    expect: {outcome: denied, by: hook, fired: [exit 2]}
  - tool: Bash
    input: {command: A=1 touch a}
    expect: {outcome: denied, by: hook, fired: [exit 2]}
  - tool: Bash
    input: {command: echo touch a}
    expect: {outcome: allowed, fired: []}
