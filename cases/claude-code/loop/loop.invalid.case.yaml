# The clause loop.invalid of specs/loop.md.
runtime: claude-code
spec: [loop.invalid, loop.unavailable]
observed: 2.1.358
cases:
- name: input that fails the tool's schema
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: Bash
    input: {}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: 7}
    expect: {outcome: invalid, fired: []}
  - tool: Read
    input: {path: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Nope
    input: {}
    expect: {outcome: unavailable, fired: []}
