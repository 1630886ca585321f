# The clause mode.accept-edits of specs/permissions.md.
runtime: claude-code
spec: [mode.accept-edits]
observed: 2.1.358
cases:
- name: edits and simple file commands in the project need no approval
  mode: acceptEdits
  steps:
  - tool: Write
    input: {file_path: a.txt, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: mkdir sub}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: make}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: '{{home}}/a.txt', content: text}
    expect: {outcome: asked, fired: []}
