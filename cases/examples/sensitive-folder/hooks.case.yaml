runtime: reference
project: .
files: {deploy/production/app.conf: 'replicas = 3', vault/README: Keys.}
cases:
- name: production is read-only
  spec: [selection.answer, selection.one-request]
  steps:
  - tool: Bash
    input: {command: cd deploy/production}
    expect: {tool_mode: AUTO, outcome: allowed}
  - tool: Edit
    input: {file_path: app.conf, old_string: '3', new_string: '0'}
    expect: {tools: [Read, Glob, Grep], outcome: unavailable}

- name: the vault has no tools
  spec: [selection.answer]
  steps:
  - tool: Bash
    input: {command: cd vault}
  - say: I cannot look inside.
    expect: {tool_mode: NONE, tools: []}
