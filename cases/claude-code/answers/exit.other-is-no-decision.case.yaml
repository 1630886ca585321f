# The clause exit.other-is-no-decision of specs/answers.md.
runtime: claude-code
spec: [exit.other-is-no-decision]
observed: 2.1.358
cases:
- name: killed by a signal
  strict: false
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      kill -9 $$
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh]}
