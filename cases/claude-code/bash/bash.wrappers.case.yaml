# The clause bash.wrappers of specs/bash.md.
runtime: claude-code
spec: [bash.wrappers]
observed: 2.1.358
cases:
- name: an allow rule looks past a wrapper with its common flags only
  settings: {permissions: {allow: ['Bash(tool:*)']}}
  steps:
  - {tool: Bash, input: {command: nice -n 5 tool}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: nice -n5 tool}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout -k 1 5 tool}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout --other 5 tool}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '/usr/bin/nice tool'}, expect: {outcome: asked}}
- name: a deny rule misses a command behind an uncommon flag of time
  settings: {permissions: {deny: ['Bash(tool *)']}}
  steps:
  - {tool: Bash, input: {command: '/usr/bin/time -p tool'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: '/usr/bin/time -f x tool'}, expect: {outcome: asked}}
