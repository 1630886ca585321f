# The clause matcher.no-arguments of specs/matchers.md.
runtime: claude-code
spec: [matcher.no-arguments]
observed: 2.1.358
cases:
- name: a matcher written like a rule selects nothing
  hook:
    matcher: 'Bash(ls *)'
    command: exit 2
  steps:
  - tool: Bash
    input: {command: ls -l}
    expect: {outcome: allowed, fired: []}
