# The clause output.wrong-event of specs/answers.md.
runtime: claude-code
spec: [output.wrong-event]
observed: 2.1.358
cases:
- name: a denial that names another event stops nothing
  strict: false
  hook:
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "permissionDecision": "deny"}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hookSpecificOutput]}
