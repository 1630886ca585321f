# The clause matcher.everything of specs/matchers.md.
runtime: claude-code
spec: [matcher.everything]
observed: 2.1.358
cases:
- name: a star selects every tool
  files: {a.txt: text}
  hook:
    matcher: '*'
    command: exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [exit 2]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: hook, fired: [exit 2]}
