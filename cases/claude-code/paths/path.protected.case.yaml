# The clause path.protected of specs/paths.md.
runtime: claude-code
spec: [path.protected]
observed: 2.1.358
cases:
- name: a write into .vscode asks although a hook allows it
  hook:
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  steps:
  - tool: Write
    input: {file_path: .vscode/tasks.json, content: text}
    expect: {outcome: asked, fired: [hookSpecificOutput]}
  - tool: Write
    input: {file_path: notes.txt, content: text}
    expect: {outcome: allowed, fired: [hookSpecificOutput]}
