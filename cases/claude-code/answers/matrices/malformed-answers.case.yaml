# Answers with a field of the wrong type, of another event, or oddly spelt.
runtime: claude-code
observed: 2.1.358
strict: false
settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
cases:
- name: a denial beside a universal field of the wrong type
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      case $(cat) in
      *'"continue as text"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "continue": "no"}' ;;
      *'"continue null"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "continue": null}' ;;
      *'"message as number"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "systemMessage": 5}' ;;
      *'"suppress as text"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "suppressOutput": "x"}' ;;
      *'"stop reason null"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "stopReason": null}' ;;
      *'"decision allow"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "decision": "allow"}' ;;
      *'"reason null"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "reason": null}' ;;
      *'"sequence as number"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "terminalSequence": 5}' ;;
      *'"async false"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "async": false}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: ls, description: continue as text}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: continue null}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: message as number}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: suppress as text}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: stop reason null}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: decision allow}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: reason null}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: sequence as number}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: async false}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
- name: a denial beside a nested field of the wrong type
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      case $(cat) in
      *'"context as number"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "additionalContext": 5}}' ;;
      *'"input as text"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": "x"}}' ;;
      *'"input as list"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": []}}' ;;
      *'"input null"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": null}}' ;;
      *'"nested null"'*) printf '%s\n' '{"decision": "block", "hookSpecificOutput": null}' ;;
      *'"nested empty"'*) printf '%s\n' '{"decision": "block", "hookSpecificOutput": {}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: ls, description: context as number}
    expect: {outcome: allowed, input: {command: ls, description: context as number}, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: input as text}
    expect: {outcome: allowed, input: {command: ls, description: input as text}, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: input as list}
    expect: {outcome: allowed, input: {command: ls, description: input as list}, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: input null}
    expect: {outcome: allowed, input: {command: ls, description: input null}, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: nested null}
    expect: {outcome: allowed, input: {command: ls, description: nested null}, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: nested empty}
    expect: {outcome: allowed, input: {command: ls, description: nested empty}, fired: [hook.sh]}
- name: a block beside the answer of another event
  spec: [output.wrong-event, output.invalid-shape]
  files:
    hook.sh: |
      case $(cat) in
      *'"PostToolUse"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "PostToolUse"}}' ;;
      *'"Stop"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "Stop"}}' ;;
      *'"Notification"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "Notification"}}' ;;
      *'"SessionEnd"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "SessionEnd"}}' ;;
      *'"PreCompact"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "PreCompact"}}' ;;
      *'"TaskCreated"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "TaskCreated"}}' ;;
      *'"ConfigChange"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "ConfigChange"}}' ;;
      *'"PermissionDenied"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "PermissionDenied"}}' ;;
      *'"MessageDisplay"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "MessageDisplay"}}' ;;
      *'"StopFailure"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "StopFailure"}}' ;;
      *'"InstructionsLoaded"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "InstructionsLoaded"}}' ;;
      *'"PostCompact"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "PostCompact"}}' ;;
      *'"BeforeToolSelection"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "BeforeToolSelection"}}' ;;
      *'"Unknown"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON", "hookSpecificOutput": {"hookEventName": "Unknown"}}' ;;
      *'"context only"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": "MARK_CONTEXT"}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: ls, description: PostToolUse}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls, description: Stop}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls, description: Notification}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls, description: SessionEnd}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: PreCompact}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: TaskCreated}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: ConfigChange}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: PermissionDenied}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls, description: MessageDisplay}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls, description: StopFailure}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: InstructionsLoaded}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: PostCompact}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: BeforeToolSelection}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: Unknown}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: context only}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
- name: JSON at other exit codes and in other spellings
  spec: [exit.json-decides, output.not-json]
  files:
    hook.sh: |
      case $(cat) in
      *'"exit 3"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'; exit 3 ;;
      *'"exit 127"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'; exit 127 ;;
      *'"exit 255"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'; exit 255 ;;
      *'"killed"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'; kill -9 $$ ;;
      *'"half a surrogate"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON \ud800"}' ;;
      *'"repeated key"'*) printf '%s\n' '{"decision": "approve", "decision": "block"}' ;;
      *'"trailing comma"'*) printf '%s\n' '{"decision": "block",}' ;;
      *'"invalid byte"'*) printf '{"decision": "block", "reason": "MARK_REASON \377"}' ;;
      *'"carriage returns"'*) printf '{\r\n"decision": "block"\r\n}\r\n' ;;
      esac
  steps:
  - tool: Bash
    input: {command: ls, description: exit 3}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: exit 127}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: exit 255}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: killed}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: half a surrogate}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: repeated key}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: trailing comma}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: invalid byte}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls, description: carriage returns}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
