# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: a denial beside a universal field of the wrong type
  spec: [output.invalid-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: which reason a denial gives
  spec: [output.legacy-decision, exit.two-outranks-json]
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
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: ls, description: both denials}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_LEGACY, MARK_STDERR]}}
  - tool: Bash
    input: {command: ls, description: block and ask}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}}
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
- name: JSON at other exit codes and in other spellings
  spec: [exit.json-decides, output.not-json]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: long context and a long reason
  spec: [output.cap]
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
- name: an answer that asks for the background
  spec: [handler.async]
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
- name: rewrites that do and do not fit
  spec: [input.invalid, input.replaces]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *'"unknown field"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "pwd", "unknown": 1}}}' ;;
      *'"empty"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {}}}' ;;
      *'"empty with ask"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "updatedInput": {}}}' ;;
      *'"wrong type"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": 7}}}' ;;
      *'"legacy approve"'*) printf '%s\n' '{"decision": "approve", "hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch new"}}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: ls, description: unknown field}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: empty}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: empty with ask}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: wrong type}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: legacy approve}
    expect: {outcome: allowed, input: {command: touch new}, fired: [hook.sh]}
- name: replacing the output of a command
  spec: [event.post-tool-use]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *'"fits"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": {"stdout": "MARK_NEW", "stderr": "", "interrupted": false}}}' ;;
      *'"lacks fields"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": {"stdout": "MARK_NEW"}}}' ;;
      *'"plain text"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": "MARK_NEW"}}' ;;
      *'"MCP field"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedMCPToolOutput": "MARK_NEW"}}' ;;
      *'"block and exit 2"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'; echo MARK_STDERR >&2; exit 2 ;;
      *'"other event and exit 2"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse"}}'; echo MARK_STDERR >&2; exit 2 ;;
      esac
    old.txt: |
      MARK_OLD
  steps:
  - tool: Bash
    input: {command: cat old.txt, description: fits}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_OLD, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: cat old.txt, description: lacks fields}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_OLD], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: cat old.txt, description: plain text}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_OLD], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: cat old.txt, description: MCP field}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_OLD], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: cat old.txt, description: block and exit 2}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_OLD, MARK_REASON], lacks: [MARK_NEW, MARK_STDERR]}}
  - tool: Bash
    input: {command: cat old.txt, description: other event and exit 2}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_OLD], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}}
- name: replacing the output of an MCP tool
  spec: [event.post-tool-use]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {allow: [mcp__notes]}}
  files:
    hook.sh: |
      case $(cat) in
      *first*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedMCPToolOutput": "MARK_NEW"}}' ;;
      *) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": [{"type": "text", "text": "MARK_NEW"}]}}' ;;
      esac
  steps:
  - tool: mcp__notes__first
    input: {}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_NEW]}}
  - tool: mcp__notes__second
    input: {}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_NEW]}}
- name: answers to a permission request
  spec: [event.permission-request]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {ask: [Bash(touch asked)]}}
  files:
    hook.sh: |
      case $(cat) in
      *'"top-level block"'*) printf '%s\n' '{"decision": "block"}' ;;
      *'"top-level approve"'*) printf '%s\n' '{"decision": "approve"}' ;;
      *'"allow at exit 2"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'; echo MARK_STDERR >&2; exit 2 ;;
      *'"deny at exit 1"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny"}}}'; exit 1 ;;
      *'"ask"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "ask"}}}' ;;
      *'"empty input"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": {}}}}' ;;
      *'"input that does not fit"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": {"x": 1}}}}' ;;
      *'"input that an ask rule names"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": {"command": "touch asked"}}}}' ;;
      *'"input that no rule names"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": {"command": "mkdir other"}}}}' ;;
      *'"unknown update"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedPermissions": [{"type": "x"}]}}}' ;;
      *'"continue false"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}, "additionalContext": "MARK_CONTEXT"}, "continue": false}' ;;
      *'"last"'*) exit 0 ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch new, description: top-level block}
    expect: {outcome: asked, input: {command: touch new, description: top-level block}, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: top-level approve}
    expect: {outcome: asked, input: {command: touch new, description: top-level approve}, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: allow at exit 2}
    expect: {outcome: allowed, input: {command: touch new, description: allow at exit 2}, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: deny at exit 1}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: ask}
    expect: {outcome: asked, input: {command: touch new, description: ask}, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: empty input}
    expect: {outcome: allowed, input: {command: touch new, description: empty input}, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: input that does not fit}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: input that an ask rule names}
    expect: {outcome: denied, by: rule, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: input that no rule names}
    expect: {outcome: allowed, input: {command: mkdir other}, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: unknown update}
    expect: {outcome: asked, input: {command: touch new, description: unknown update}, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: continue false}
    expect: {outcome: allowed, input: {command: touch new, description: continue false}, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: last}
    expect: {outcome: asked, input: {command: touch new, description: last}, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
- name: the first answer to a permission request wins
  spec: [event.permission-request]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny"}}}'
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [one.sh, two.sh]}
- name: permissions that a hook grants last
  spec: [event.permission-request]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *adds*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedPermissions": [{"type": "addRules", "behavior": "allow", "rules": [{"toolName": "Bash", "ruleContent": "touch *"}], "destination": "session"}]}}}' ;;
      *removes*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedPermissions": [{"type": "removeRules", "behavior": "allow", "rules": [{"toolName": "Bash", "ruleContent": "touch *"}], "destination": "session"}]}}}' ;;
      *bypasses*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedPermissions": [{"type": "setMode", "mode": "bypassPermissions", "destination": "session"}]}}}' ;;
      *accepts*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedPermissions": [{"type": "setMode", "mode": "acceptEdits", "destination": "session"}]}}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch adds}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: mkdir removes}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir bypasses}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch c}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir accepts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: d, content: x}
    expect: {outcome: allowed, fired: []}
- name: no permission request in dontAsk mode
  spec: [loop.user-prompt]
  mode: dontAsk
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: mode, fired: []}
- name: a permission hook answers another hook's ask
  spec: [loop.user-prompt, output.context]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}]}], PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "additionalContext": "MARK_CONTEXT"}}'
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {contains: [MARK_CONTEXT]}}
- name: an ask, then an allow that rewrites
  spec: [merge.last-to-end]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo two"}, "permissionDecision": "allow"}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, input: {command: pwd}, fired: [one.sh, two.sh]}
- name: an allow that rewrites, then an ask
  spec: [merge.last-to-end]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo one"}, "permissionDecision": "allow"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, input: {command: echo one}, fired: [one.sh, two.sh]}
- name: an allow that rewrites, then a bare rewrite
  spec: [merge.last-to-end]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo one"}, "permissionDecision": "allow"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch two"}}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, input: {command: touch two}, fired: [one.sh, two.sh]}
- name: an ask that rewrites, then a bare rewrite
  spec: [merge.last-to-end]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo one"}, "permissionDecision": "ask"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo two"}}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, input: {command: echo two}, fired: [one.sh, two.sh]}
- name: a denial with a reason, then one without
  spec: [merge.last-to-end]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_REASON]}}
- name: a repeat with another timeout or shell
  spec: [merge.repeats]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh, timeout: 20}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh, timeout: 30}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh, shell: bash}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/three.sh, once: true}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/four.sh, if: ''}]}]}}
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
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2}, {type: command, command: exit 2, async: true}]}]}}
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed}
- name: a repeat that is async comes first
  spec: [merge.repeats, handler.async]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2, async: true}, {type: command, command: exit 2}]}]}}
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook}
- name: a plugin's placeholder outside a plugin
  spec: [exit.cannot-start]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: 'sh "$CLAUDE_PROJECT_DIR"/one.sh ${CLAUDE_PLUGIN_ROOT}'}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh $CLAUDE_PLUGIN_ROOT}]}]}}
  files:
    one.sh: |
      echo MARK_STDERR >&2
      exit 2
    two.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [two.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exec form expands only the braced placeholder
  spec: [process.exec-form]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh, args: ['${CLAUDE_PROJECT_DIR}/hook.sh', '$CLAUDE_PROJECT_DIR ${HOME} ~']}]}]}}
  files:
    hook.sh: |
      [ "$1" = '$CLAUDE_PROJECT_DIR ${HOME} ~' ] && exit 2
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: the payload is one whole line, and the variables are set
  spec: [process.variables]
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
- name: only some events get the environment file
  spec: [process.env-file]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/start.sh}]}], PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    start.sh: |
      echo 'export STAGE=test' >>"$CLAUDE_ENV_FILE" && echo MARK_WRITTEN
    hook.sh: |
      [ -z "$CLAUDE_ENV_FILE$STAGE" ] && exit 2
      exit 0
  steps:
  - prompt: Start.
    expect: {outcome: allowed, fired: [start.sh], model_sees: {contains: [MARK_WRITTEN]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_WRITTEN]}}
- name: rarer spellings of a matcher
  spec: [matcher.regex, matcher.exact, matcher.invalid-regex]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2}]}, {matcher: ^Task$, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/a.sh}]}, {matcher: Tas., hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/b.sh}]}, {matcher: 'Task,Bash', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/c.sh}]}, {matcher: ' ', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/d.sh}]}, {matcher: '|', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/e.sh}]}, {matcher: '* ', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/f.sh}]}, {matcher: Bash|*, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/g.sh}]}, {matcher: "\tBash", hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/h.sh}]}, {matcher: '(?<name>Bash)', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/i.sh}]}, {matcher: '(?i:bash)', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/j.sh}]}, {matcher: '\p{L}+', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/k.sh}]}, {matcher: '[', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/l.sh}]}, {matcher: 'Bash{', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/m.sh}]}, {matcher: \bBash\b, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/n.sh}]}, {matcher: $, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/o.sh}]}, {matcher: '**', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/p.sh}]}, {matcher: '(?<=B)ash', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/q.sh}]}, {matcher: notes__read, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/r.sh}]}, {matcher: 'Bash ,Read', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/s.sh}]}]}}
  files:
    a.sh: |
      exit 0
    b.sh: |
      exit 0
    c.sh: |
      exit 0
    d.sh: |
      exit 0
    e.sh: |
      exit 0
    f.sh: |
      exit 0
    g.sh: |
      exit 0
    h.sh: |
      exit 0
    i.sh: |
      exit 0
    j.sh: |
      exit 0
    k.sh: |
      exit 0
    l.sh: |
      exit 0
    m.sh: |
      exit 0
    n.sh: |
      exit 0
    o.sh: |
      exit 0
    p.sh: |
      exit 0
    q.sh: |
      exit 0
    r.sh: |
      exit 0
    s.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [exit 2, c.sh, i.sh, j.sh, n.sh, o.sh, q.sh, s.sh]}
  - tool: Agent
    input: {description: Look, prompt: Look around.}
    expect: {outcome: denied, by: hook, fired: [exit 2, a.sh, b.sh, c.sh, o.sh]}
  - tool: mcp__notes__read
    input: {}
    expect: {outcome: denied, by: hook, fired: [exit 2, o.sh]}
