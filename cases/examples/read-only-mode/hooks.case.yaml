runtime: reference
project: .
cases:
- name: exploring changes nothing
  spec: [selection.answer, selection.trimmed-is-unavailable]
  files: {.read-only: '', src/auth.txt: tokens expire hourly}
  steps:
  - prompt: Explain the auth flow.
  - tool: Read
    input: {file_path: src/auth.txt}
    expect: {tools: [Read, Glob, Grep, WebFetch, WebSearch], outcome: allowed}
  - tool: Write
    input: {file_path: notes.md, content: Tokens expire.}
    expect: {outcome: unavailable}

- name: without the marker every tool is offered
  spec: [selection.exit-codes]
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {tool_mode: AUTO, tools: {contains: [Bash, Edit, Write]}, outcome: allowed}
