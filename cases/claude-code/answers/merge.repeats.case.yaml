# The clause merge.repeats of specs/answers.md.
runtime: claude-code
spec: [merge.repeats]
observed: 2.1.358
cases:
- name: a repeat with another timeout or shell
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh, timeout: 20}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh, timeout: 30}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh, shell: bash}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/three.sh, once: true}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/four.sh, if: ''}
  files:
    one.sh: |
      exit 0
    two.sh: |
      exit 0
    three.sh: |
      exit 0
    four.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [four.sh, one.sh, three.sh, two.sh]}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [four.sh, one.sh, three.sh, two.sh]}
- name: a repeat that is async comes last
  spec: [merge.repeats, handler.async]
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2}, {type: command, command: exit 2, async: true}]}]}
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed}
- name: a repeat that is async comes first
  spec: [merge.repeats, handler.async]
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2, async: true}, {type: command, command: exit 2}]}]}
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook}
- name: the same handler twice in a group
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}
  files:
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: the same handler in user and project settings
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  user_settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: the same command with two if filters
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash}
  files:
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh, hook.sh]}
