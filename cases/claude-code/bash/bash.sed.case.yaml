# The clause bash.sed of specs/bash.md.
runtime: claude-code
spec: [bash.sed]
observed: 2.1.358
cases:
- name: sed is read-only when it prints lines or filters its input
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  steps:
  - {tool: Bash, input: {command: 'sed -n 1,2p a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -n ''/a/p'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed ''s/a/b/'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed ''s/a/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed ''s/type/kind/'''}, expect: {outcome: asked}}
- name: acceptEdits asks for a sed substitution that holds certain text
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  mode: acceptEdits
  steps:
  - {tool: Bash, input: {command: "sed -i 's/a;/b;/' a.txt"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "sed -i 's/a/b {/' a.txt"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "sed -i 's/a/é/' a.txt"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "sed -i 's/a\\/b/c/' a.txt"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "sed -i 's/the end/b/' a.txt"}, expect: {outcome: asked, fired: []}}
