# The clause bash.exact-only of specs/bash.md.
runtime: claude-code
spec: [bash.exact-only]
observed: 2.1.358
cases:
- name: a pattern does not allow a command that can run other code
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  settings: {permissions: {allow: ['Bash(awk:*)', 'Bash(find:*)']}}
  steps:
  - {tool: Bash, input: {command: 'awk ''{print $1}'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk ''{print | "cat"}'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'find . -name ''*.txt'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'find . -name *.txt'}, expect: {outcome: asked}}
- name: an exact rule allows such a command only as the whole script
  settings: {permissions: {allow: ['Bash(eval true)', 'Bash(tool:*)']}}
  steps:
  - {tool: Bash, input: {command: eval true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'eval true && tool'}, expect: {outcome: asked}}
