# The clause bash.globs of specs/bash.md.
runtime: claude-code
spec: [bash.globs]
observed: 2.1.358
files: {key.pem: "x\n", secrets/token: "x\n"}
cases:
- name: a glob gets past a deny rule, unless it starts in a denied folder
  settings: {permissions: {deny: ["Read(*.pem)", "Read(secrets/**)"]}}
  steps:
  - {tool: Bash, input: {command: cat key.pem}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: cat *.pem}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat secrets/*}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: cat sec*/token}, expect: {outcome: allowed}}
- name: no deny rule sees a glob that is changed
  settings: {permissions: {allow: [Bash], deny: ["Edit(secrets/**)"]}}
  steps:
  - {tool: Bash, input: {command: rm secrets/token}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: rm secrets/*}, expect: {outcome: allowed}}
