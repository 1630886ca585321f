runtime: reference
project: .
mode: acceptEdits
cases:
- name: in CI nothing is edited
  spec: [selection.answer, selection.trimmed-is-unavailable]
  env: {CI: 'true'}
  steps:
  - tool: Write
    input: {file_path: notes.md, content: Hello.}
    expect: {tools: [Read, Glob, Grep, Bash], outcome: unavailable}

- name: on a laptop it is
  spec: [selection.exit-codes]
  steps:
  - tool: Write
    input: {file_path: notes.md, content: Hello.}
    expect: {tool_mode: AUTO, outcome: allowed}
