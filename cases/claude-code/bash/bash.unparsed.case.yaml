# The clause bash.unparsed of specs/bash.md.
runtime: claude-code
spec: [bash.unparsed]
observed: 2.1.358
cases:
- name: some unfinished commands are judged as if they were finished
  settings: {permissions: {allow: ['Bash(tool:*)']}}
  steps:
  - {tool: Bash, input: {command: 'tool ''a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool |'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'if tool; then tool'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool "a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool &&'}, expect: {outcome: asked}}
- name: a deny rule sees the likely commands of broken syntax
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  settings: {permissions: {deny: ['Bash(tool *)']}}
  steps:
  - {tool: Bash, input: {command: 'ls; tool "a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'ls "a; tool b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: else tool a}, expect: {outcome: denied, by: rule}}
- name: an open substitution asks even in bypassPermissions
  mode: bypassPermissions
  steps:
  - {tool: Bash, input: {command: 'tool "a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $(a'}, expect: {outcome: asked}}
- name: an open quote or a stray keyword passes every if filter
  hook: {event: PreToolUse, if: Bash(git push *), command: ": guard"}
  steps:
  - {tool: Bash, input: {command: 'echo "a'}, expect: {outcome: asked, fired: [": guard"]}}
  - {tool: Bash, input: {command: else echo a}, expect: {outcome: asked, fired: [": guard"]}}
- name: a command that is merely unfinished does not pass an if filter
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  hook: {event: PreToolUse, if: Bash(git push *), command: ": guard"}
  steps:
  - {tool: Bash, input: {command: "ls |"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: if true; then echo a}, expect: {outcome: asked, fired: []}}
