# The clause matcher.if-needs-a-tool of specs/matchers.md.
runtime: claude-code
spec: [matcher.if-needs-a-tool]
observed: 2.1.358
cases:
- name: a prompt's hook with a filter never runs
  hook:
    event: UserPromptSubmit
    if: 'Bash(ls *)'
    command: exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: []}
