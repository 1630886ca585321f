# The clause path.outside of specs/paths.md.
runtime: claude-code
spec: [path.outside]
observed: 2.1.358
cases:
- name: an Edit allow rule opens a path for reading
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  files:
    a.txt: |
      x
    ~/o: x
    hook.sh: ''
  settings: {permissions: {allow: [Edit(~/o)]}}
  steps:
  - tool: Read
    input: {file_path: '{{home}}/o'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}/o'}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: 'cat {{home}}/o'}
    expect: {outcome: asked, fired: []}
