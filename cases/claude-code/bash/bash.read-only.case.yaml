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
- name: the help of Claude Code is read-only, and its version is not
  steps:
  - {tool: Bash, input: {command: 'false && claude --help'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && claude --version'}, expect: {outcome: asked}}
- name: the value of a flag of uniq is no file
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  steps:
  - {tool: Bash, input: {command: uniq -s 1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: uniq -w 1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: uniq a.txt}, expect: {outcome: asked}}
- name: under any Read deny rule, xargs into a reader asks
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  settings: {permissions: {deny: ["Read(./private/**)"]}}
  steps:
  - {tool: Bash, input: {command: ls | xargs grep -l a}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls | xargs wc -l}, expect: {outcome: asked, fired: []}}
- name: xargs with a backslash escape as its delimiter is not read-only
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  steps:
  - {tool: Bash, input: {command: "ls | xargs -d '\\n' wc -l"}, expect: {outcome: asked, fired: []}}
