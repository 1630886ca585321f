# The clause settings.unknown-key of specs/settings.md.
runtime: claude-code
spec: [settings.unknown-key]
observed: 2.1.358
files:
  hook.sh: |
    exit 2
  other.sh: |
    exit 0
  a.txt: x
cases:
- name: settings with if on the group
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}
      - {if: Bash(rm *), hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh, other.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: settings with an unknown handler field
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}
      - {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh, description: guard}]}
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh, other.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
