# The clause process.cwd of specs/handlers.md.
runtime: claude-code
spec: [process.cwd]
observed: 2.1.358
files:
  sub/a: x
cases:
- name: cwd follows cd, the project folder does not
  requires: [jq]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      [ "$(jq -r .cwd)" = {{project}}/sub ] && [ "$PWD" = {{project}}/sub ] && [ "$CLAUDE_PROJECT_DIR" = {{project}} ] && exit 2
      exit 0
  steps:
  - tool: Bash
    input: {command: cd sub}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: relative script after cd
  strict: false
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./hook.sh}]}]}}
  files:
    hook.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: cd sub}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
