# Sweeps for the clause codex.permission-request of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: PermissionRequest fields of Claude Code void the decision
  strict: false
  spec: [codex.permission-request]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      interrupt) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_REASON","interrupt":true}},"systemMessage":"MARK_MESSAGE"}' ;;
      no-interrupt) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_REASON","interrupt":false}}}' ;;
      input) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedInput":{"command":"touch new"}}}}' ;;
      null-input) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedInput":null}}}' ;;
      permissions) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedPermissions":[]}}}' ;;
      allow-message) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","message":"MARK_REASON"}},"systemMessage":"MARK_MESSAGE"}' ;;
      blank) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":" "}}}' ;;
      unknown) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","reason":"MARK_REASON"}},"systemMessage":"MARK_MESSAGE"}' ;;
      halt) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_REASON"}},"continue":false}' ;;
      suppress) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}},"suppressOutput":true}' ;;
      stop) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}},"stopReason":"MARK_STOP"}' ;;
      text) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":"allow"}}' ;;
      null) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":null},"systemMessage":"MARK_MESSAGE"}' ;;
      pre) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","permissionDecision":"allow"}}' ;;
      context) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"},"additionalContext":"MARK_CONTEXT"}}' ;;
      plain) echo MARK_STDOUT ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch interrupt, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch no-interrupt, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDOUT, MARK_STOP]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch input, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch null-input, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: allowed, input: {command: touch null-input}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch permissions, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch allow-message, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: allowed, input: {command: touch allow-message}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch blank, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch unknown, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch halt, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch suppress, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch stop, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch text, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch null, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch pre, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch context, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
  - tool: Bash
    input: {command: touch plain, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT, MARK_STOP]}}
