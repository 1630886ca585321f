# The clause bash.variables of specs/bash.md.
runtime: claude-code
spec: [bash.variables]
observed: 2.1.358
cases:
- name: an unknown value passes only inside a longer quoted string
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  settings: {permissions: {allow: ['Bash(tool:*)', 'Bash(ls:*)']}}
  steps:
  - {tool: Bash, input: {command: 'tool "found $(ls)"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool "$(ls)"'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool $(ls)'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool "--found=$(ls)"'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool "--- exit $? ---"'}, expect: {outcome: allowed}}
- name: a value that is known is filled in, and then asks
  settings: {permissions: {allow: ['Bash(tool:*)']}}
  steps:
  - {tool: Bash, input: {command: tool}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'X=a; tool "in $X"'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool; X=a; tool "in $X"'}, expect: {outcome: allowed}}
