# The clause path.links of specs/paths.md.
runtime: claude-code
spec: [path.links]
observed: 2.1.358
cases:
- name: a deny rule on a file also covers a link to it
  files: {.env: text, a.txt: text}
  links: {alias: .env}
  settings: {permissions: {deny: [Read(.env)]}}
  steps:
  - tool: Read
    input: {file_path: alias}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
