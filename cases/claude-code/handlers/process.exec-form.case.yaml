# The clause process.exec-form of specs/handlers.md.
runtime: claude-code
spec: [process.exec-form]
observed: 2.1.358
cases:
- name: exec form expands only the braced placeholder
  settings:
    hooks:
      PreToolUse:
      - hooks: [{type: command, command: sh, args: ['${CLAUDE_PROJECT_DIR}/hook.sh', '$CLAUDE_PROJECT_DIR ${HOME} ~']}]
  files:
    hook.sh: |
      [ "$1" = '$CLAUDE_PROJECT_DIR ${HOME} ~' ] && exit 2
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: exec form passes arguments verbatim
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh, args: ['${CLAUDE_PROJECT_DIR}/hook.sh', a b $HOME]}]}]}
  files:
    hook.sh: |
      [ "$1" = 'a b $HOME' ] && exit 2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
