# The clause event.permission-request of specs/events.md.
runtime: claude-code
spec: [event.permission-request]
observed: 2.1.358
settings:
  permissions: {deny: [Bash(touch denied)], ask: [Bash(touch asked)]}
  hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
cases:
- name: answers to a permission request
  strict: false
  settings:
    hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {ask: [Bash(touch asked)]}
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
    expect:
      outcome: asked
      input: {command: touch new, description: top-level block}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new, description: top-level approve}
    expect:
      outcome: asked
      input: {command: touch new, description: top-level approve}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new, description: allow at exit 2}
    expect:
      outcome: allowed
      input: {command: touch new, description: allow at exit 2}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new, description: deny at exit 1}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: ask}
    expect:
      outcome: asked
      input: {command: touch new, description: ask}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new, description: empty input}
    expect:
      outcome: allowed
      input: {command: touch new, description: empty input}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new, description: input that does not fit}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: input that an ask rule names}
    expect: {outcome: denied, by: rule, fired: [hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new, description: input that no rule names}
    expect:
      outcome: allowed
      input: {command: mkdir other}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new, description: unknown update}
    expect:
      outcome: asked
      input: {command: touch new, description: unknown update}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new, description: continue false}
    expect:
      outcome: allowed
      input: {command: touch new, description: continue false}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new, description: last}
    expect:
      outcome: asked
      input: {command: touch new, description: last}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}
- name: the first answer to a permission request wins
  settings:
    hooks:
      PermissionRequest:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}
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
- name: 'PermissionRequest: allow'
  spec: [event.permission-request, loop.user-prompt]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: 'PermissionRequest: deny'
  spec: [event.permission-request, loop.user-prompt]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": "MARK_REASON"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
- name: 'PermissionRequest: exit 2'
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: 'PermissionRequest: the PreToolUse shape'
  strict: false
  spec: [event.permission-request, output.wrong-event]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
- name: 'PermissionRequest: updatedInput into a deny rule'
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": {"command": "touch denied"}}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, input: {command: ls}, fired: []}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
