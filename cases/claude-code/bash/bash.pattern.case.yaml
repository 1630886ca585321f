# The clause bash.pattern of specs/bash.md.
runtime: claude-code
spec: [bash.pattern]
observed: 2.1.358
cases:
- name: a trailing wildcard matches the bare command, and no longer word
  settings: {permissions: {allow: ['Bash(touch a *)']}}
  steps:
  - tool: Bash
    input: {command: touch a b}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch ab}
    expect: {outcome: asked, fired: []}
