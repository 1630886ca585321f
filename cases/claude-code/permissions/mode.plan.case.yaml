# The clause mode.plan of specs/permissions.md.
runtime: claude-code
spec: [mode.plan]
observed: 2.1.358
cases:
- name: a write asks although a hook allows it
  mode: plan
  files: {a.txt: text}
  hook:
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  steps:
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hookSpecificOutput]}
  - tool: Write
    input: {file_path: b.txt, content: text}
    expect: {outcome: asked, fired: [hookSpecificOutput]}
