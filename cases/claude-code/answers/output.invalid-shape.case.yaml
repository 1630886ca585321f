# The clause output.invalid-shape of specs/answers.md.
runtime: claude-code
spec: [output.invalid-shape]
observed: 2.1.358
cases:
- name: a decision that is not one of the known words stops nothing
  strict: false
  hook:
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "block"}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hookSpecificOutput]}
