# The clause bash.deny of specs/bash.md.
runtime: claude-code
spec: [bash.deny, bash.pattern]
observed: 2.1.358
cases:
- name: redirects and chains in deny rules
  mode: bypassPermissions
  files:
    a.ts: x
  settings:
    permissions:
      deny: [Bash(echo * > *), Bash(make * | sh), Bash(cd * && make *), 'Bash(:(){ :; };:)', Bash(*/dev/null*)]
  steps:
  - tool: Bash
    input: {command: echo a > n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a >n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls && echo a > n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make a | sh}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a|sh}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls; make a | sh}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd . && make b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; cd . && make b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ':(){ :; };:'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat a.ts 2>/dev/null}
    expect: {outcome: allowed}
