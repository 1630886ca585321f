# The clause matcher.invalid-regex of specs/matchers.md.
runtime: claude-code
spec: [matcher.invalid-regex]
observed: 2.1.358
cases:
- name: a matcher with an open bracket selects nothing
  hook:
    matcher: 'Bash('
    command: exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
