# The clause if.tool of specs/filters.md.
runtime: claude-code
spec: [if.tool]
observed: 2.1.358
cases:
- name: a filter that names one tool selects that tool alone
  files: {a.txt: text}
  hook:
    if: Read
    command: exit 2
  steps:
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: hook, fired: [exit 2]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
