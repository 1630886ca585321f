# The clause bash.allow of specs/bash.md.
runtime: claude-code
spec: [bash.allow]
observed: 2.1.358
cases:
- name: a script is allowed only when each of its commands is
  settings: {permissions: {allow: ['Bash(make *)']}}
  steps:
  - tool: Bash
    input: {command: 'make a && make b'}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: timeout 5 make a}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: 'make a && touch b'}
    expect: {outcome: asked, fired: []}
- name: a pipe inside an assigned substitution asks, though rules allow every part
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  settings: {permissions: {allow: ["Bash(ls:*)", "Bash(grep:*)", "Bash(echo:*)"]}}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "S=$(ls | grep a); echo hi"}, expect: {outcome: asked, fired: []}}
