# The clause exit.json-decides of specs/answers.md.
runtime: claude-code
spec: [exit.json-decides]
observed: 2.1.358
cases:
- name: a denial in JSON holds at exit 1
  hook:
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hookSpecificOutput]}
