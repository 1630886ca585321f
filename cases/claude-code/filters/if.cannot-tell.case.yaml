# The clause if.cannot-tell of specs/filters.md.
runtime: claude-code
spec: [if.cannot-tell]
observed: 2.1.358
files:
  hook.sh: ''
cases:
- name: filters before the shell has started
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(git *)}]}]}
  steps:
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: V=make; $V}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: asked, fired: []}
- name: an exact filter meets an unknown argument
  files:
    a.txt: |
      x
    ~/o: x
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(git)}]}]}
  steps:
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make $V}
    expect: {outcome: asked, fired: [hook.sh]}
