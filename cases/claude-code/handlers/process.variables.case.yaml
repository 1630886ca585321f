# The clause process.variables of specs/handlers.md.
runtime: claude-code
spec: [process.variables]
observed: 2.1.358
cases:
- name: the payload is one whole line, and the variables are set
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      read -r line || exit 0
      [ "$CLAUDECODE" = 1 ] && [ -n "$CLAUDE_EFFORT" ] || exit 0
      case $line in *"$CLAUDE_CODE_SESSION_ID"*}) exit 2 ;; esac
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: CLAUDE_TOOL_INPUT is not set
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: '[ -n "$CLAUDE_TOOL_INPUT" ] && exit 2; exit 0'}]}]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: env from settings reaches the hook
  settings:
    env: {GUARD: 'on'}
    hooks: {PreToolUse: [{hooks: [{type: command, command: '[ "$GUARD" = on ] && exit 2; exit 0'}]}]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook}
