# The clause bash.read-only of specs/bash.md.
runtime: claude-code
spec: [bash.read-only]
observed: 2.1.358
cases:
- name: a read-only command needs no rule, unless a flag makes it write
  files: {a.txt: text}
  steps:
  - tool: Bash
    input: {command: 'sort a.txt | head -1'}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: sort -o b.txt a.txt}
    expect: {outcome: asked, fired: []}
