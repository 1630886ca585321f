# The clause merge.strongest of specs/answers.md.
runtime: claude-code
spec: [merge.strongest]
observed: 2.1.358
cases:
- name: one denial outranks another hook's allow
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2}]}]}}
  hook:
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [exit 2, hookSpecificOutput]}
