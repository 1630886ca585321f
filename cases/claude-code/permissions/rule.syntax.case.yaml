# The clause rule.syntax of specs/permissions.md.
runtime: claude-code
spec: [rule.syntax]
observed: 2.1.358
cases:
- name: settings with a malformed rule
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {deny: [Bash(oops, Read(a.txt)]}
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
- name: a rule about files that holds colon-star is skipped
  files: {'a:1': 'a'}
  settings: {permissions: {deny: ['Read(a:*)']}}
  steps:
  - {tool: Read, input: {file_path: '{{project}}/a:1'}, expect: {outcome: allowed}}
