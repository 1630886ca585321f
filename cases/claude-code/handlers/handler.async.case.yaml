# The clause handler.async of specs/handlers.md.
runtime: claude-code
spec: [handler.async]
observed: 2.1.358
cases:
- name: an answer that asks for the background
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *'"one object"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "async": true}' ;;
      *'"first line"'*) printf '%s\n' '{"async": true}'; printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: ls, description: one object}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: first line}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
- name: what a background hook tells the model
  strict: false
  settings:
    hooks:
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, async: true}]}]
      PostToolUse: [{hooks: [{type: command, command: sleep 0.5}]}]
  files:
    hook.sh: |
      case $(cat) in
      *pwd*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON", "additionalContext": "MARK_CONTEXT"}, "systemMessage": "MARK_SYSTEM"}' ;;
      *whoami*) echo MARK_STDERR >&2; exit 2 ;;
      *) echo MARK_STDOUT; echo MARK_STDERR >&2; exit 1 ;;
      esac
  steps:
  - tool: Bash
    input: {command: pwd}
    expect:
      outcome: allowed
      fired: [hook.sh, sleep 0.5]
      model_sees: {contains: [MARK_CONTEXT, MARK_SYSTEM], lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}
  - tool: Bash
    input: {command: whoami}
    expect:
      outcome: allowed
      fired: [hook.sh, sleep 0.5]
      model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT, MARK_SYSTEM]}
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: allowed
      fired: [hook.sh, sleep 0.5]
      model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_STDOUT, MARK_SYSTEM]}
- name: a background hook that wakes the model
  settings:
    hooks:
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, asyncRewake: true}]}]
      PostToolUse: [{hooks: [{type: command, command: sleep 0.5}]}]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [hook.sh, sleep 0.5], model_sees: {contains: [MARK_STDERR]}}
- name: async hook that exits 2
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2, async: true}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
