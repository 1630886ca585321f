# The clause bash.opaque of specs/bash.md.
runtime: claude-code
spec: [bash.opaque]
observed: 2.1.358
cases:
- name: variables before the shell has started, and after
  settings: {permissions: {allow: [Bash(make *)]}}
  steps:
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: allowed}
- name: assignments before the shell has started
  settings: {permissions: {allow: [Bash(make *)]}}
  steps:
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(make)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: v=1; make}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: allowed}
- name: another tool does not start the shell
  settings:
    permissions: {allow: [Bash(make *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    a: x
    hook.sh: |
      sleep 1
  steps:
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked, fired: [hook.sh]}
- name: the time keyword with Bash allowed
  settings: {permissions: {allow: [Bash]}}
  steps:
  - tool: Bash
    input: {command: time git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time make}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time ls}
    expect: {outcome: allowed}
