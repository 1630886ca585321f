# The clause settings.unknown-event of specs/settings.md.
runtime: claude-code
spec: [settings.unknown-event]
observed: 2.1.358
files:
  hook.sh: |
    exit 2
  other.sh: |
    exit 0
  a.txt: x
cases:
- name: settings with an unknown event beside a good one
  settings:
    hooks:
      PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
      BeforeTool: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}]
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: settings with a lower-case event
  settings:
    hooks: {preToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
