# The clause output.legacy-decision of specs/answers.md.
runtime: claude-code
spec: [output.legacy-decision, exit.two-outranks-json]
observed: 2.1.358
cases:
- name: which reason a denial gives
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *'"top-level reason"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}, "reason": "MARK_LEGACY"}' ;;
      *'"both denials"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_LEGACY", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}' ;;
      *'"block and ask"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_LEGACY", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_REASON"}}' ;;
      *'"block and defer"'*) printf '%s\n' '{"decision": "block", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer"}}' ;;
      *'"approve and ask"'*) printf '%s\n' '{"decision": "approve", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}' ;;
      *'"bare block"'*) printf '%s\n' '{"decision": "block"}'; echo MARK_STDERR >&2; exit 2 ;;
      *'"empty reason"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""}}'; echo MARK_STDERR >&2; exit 2 ;;
      esac
  steps:
  - tool: Bash
    input: {command: ls, description: top-level reason}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}
  - tool: Bash
    input: {command: ls, description: both denials}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_REASON], lacks: [MARK_LEGACY, MARK_STDERR]}
  - tool: Bash
    input: {command: ls, description: block and ask}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}
  - tool: Bash
    input: {command: ls, description: block and defer}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_LEGACY, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: ls, description: approve and ask}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_LEGACY, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: ls, description: bare block}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_LEGACY, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: ls, description: empty reason}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_LEGACY, MARK_REASON, MARK_STDERR]}}
