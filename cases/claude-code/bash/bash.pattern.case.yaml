# The clause bash.pattern of specs/bash.md.
runtime: claude-code
spec: [bash.pattern]
observed: 2.1.358
cases:
- name: a trailing wildcard matches the bare command, and no longer word
  settings: {permissions: {allow: ['Bash(touch a *)']}}
  steps:
  - tool: Bash
    input: {command: touch a b}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch ab}
    expect: {outcome: asked, fired: []}
- name: a deny rule with a space before its colon-star matches nothing
  settings: {permissions: {allow: ["Bash(touch:*)"], deny: ["Bash(touch one :*)"]}}
  steps:
  - {tool: Bash, input: {command: touch one two}, expect: {outcome: allowed, fired: []}}
- name: an allow rule with a space before its colon-star matches nothing
  settings: {permissions: {allow: ["Bash(touch one :*)"]}}
  steps:
  - {tool: Bash, input: {command: touch one two}, expect: {outcome: asked, fired: []}}
- name: a rule with a star and a doubled backslash does not match the command that it spells
  settings: {permissions: {allow: ['Bash(./tool "\\\\1*")']}}
  steps:
  - {tool: Bash, input: {command: './tool "\\1*"'}, expect: {outcome: asked, fired: []}}
