# The clause process.shell of specs/handlers.md.
runtime: claude-code
spec: [process.shell]
observed: 2.1.358
cases:
- name: bash syntax in the command
  requires: [sh=dash]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: '[[ 1 == 1 ]] && exit 2; exit 0'}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: bash syntax with shell set to bash
  requires: [sh=dash]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: '[[ 1 == 1 ]] && exit 2; exit 0', shell: bash}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: tilde in the command
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ~/.claude/hooks/guard.sh}]}]}}
  files:
    ~/.claude/hooks/guard.sh: |
      #!/bin/sh
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [guard.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [guard.sh]}
