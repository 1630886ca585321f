# The clause settings.entry-ignored of specs/settings.md.
runtime: claude-code
spec: [settings.entry-ignored]
observed: 2.1.358
cases:
- name: settings with a broken Stop hook beside a good guard
  settings:
    hooks:
      PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
      Stop: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]
    permissions: {deny: [Read(a.txt)]}
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
