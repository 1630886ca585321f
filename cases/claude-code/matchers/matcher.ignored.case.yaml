# The clause matcher.ignored of specs/matchers.md.
runtime: claude-code
spec: [matcher.ignored]
observed: 2.1.358
cases:
- name: a prompt's hook runs whatever its matcher says
  hook:
    event: UserPromptSubmit
    matcher: nothing
    command: exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: denied, by: hook, fired: [exit 2]}
