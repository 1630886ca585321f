# The clause output.cap of specs/answers.md.
runtime: claude-code
spec: [output.cap]
observed: 2.1.358
cases:
- name: long context and a long reason
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *'"at the cap"'*) printf '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "%s": "MARK_START%09982dMARK_END"%s}}' additionalContext 0 '' ;;
      *'"past the cap"'*) printf '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "%s": "MARK_START%09983dMARK_END"%s}}' additionalContext 0 '' ;;
      *'"long reason"'*) printf '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "%s": "MARK_START%012000dMARK_END"%s}}' permissionDecisionReason 0 ', "permissionDecision": "deny"' ;;
      esac
  steps:
  - tool: Bash
    input: {command: ls, description: at the cap}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_END, MARK_START]}}
  - tool: Bash
    input: {command: ls, description: past the cap}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_START], lacks: [MARK_END]}}
  - tool: Bash
    input: {command: ls, description: long reason}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_END, MARK_START]}}
