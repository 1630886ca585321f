# The clause output.misplaced-field of specs/answers.md.
runtime: claude-code
spec: [output.misplaced-field]
observed: 2.1.358
cases:
- name: permissionDecision at the top level is not read
  strict: false
  hook:
    command: |
      echo '{"permissionDecision": "deny"}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [permissionDecision]}
