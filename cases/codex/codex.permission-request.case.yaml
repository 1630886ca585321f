# The clause codex.permission-request of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: PermissionRequest decisions
  strict: false
  spec: [codex.permission-request]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}' ;;
      deny) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_REASON"}}}' ;;
      bare-deny) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny"}}}' ;;
      ask) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"ask"}}}' ;;
      silent) exit 0 ;;
      flat) echo '{"behavior":"allow"}' ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch allow, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch deny, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch bare-deny, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch ask, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch silent, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch flat, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch block, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
- name: PermissionRequest exit codes
  strict: false
  spec: [codex.permission-request, codex.exit-code]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      one) echo MARK_STDERR >&2; exit 1 ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      silent-two) exit 2 ;;
      allow-one) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'; exit 1 ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch one, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch two, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR]}, user_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch silent-two, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch allow-one, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
- name: a PermissionRequest allow against rules, a patch and an MCP call
  spec: [codex.permission-request, codex.rules]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
  steps:
  - tool: Bash
    input: {command: touch prompted}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {contains: [MARK_RULE]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/outside.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: mcp__db__query
    input: {sql: select 1}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_RULE]}}
- name: a PermissionRequest denial beats an allow
  spec: [codex.permission-request, codex.together]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
    b.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_REASON"}}}'
  steps:
  - tool: Bash
    input: {command: touch x, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/outside.txt\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: mcp__db__query
    input: {sql: select 1}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
- name: two PermissionRequest denials
  spec: [codex.permission-request, codex.together]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      sleep 0.5; echo MARK_FIRST >&2; exit 2
    b.sh: |
      #!/bin/sh
      echo MARK_SECOND >&2; exit 2
  steps:
  - tool: Bash
    input: {command: touch x, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_SECOND]}, user_sees: {contains: [MARK_FIRST, MARK_SECOND]}}
- name: a PermissionRequest hook in mode never is asked about MCP calls only
  spec: [codex.permission-request, codex.modes, codex.mcp]
  mode: never
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}' ;;
      deny) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny"}}}' ;;
      esac
  steps:
  - tool: mcp__db__allow
    input: {a: try allow}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: mcp__db__deny
    input: {a: try deny}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: Bash
    input: {command: echo try allow, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: rm -f try allow}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/a\n+try allow\n*** End Patch"}
    expect: {outcome: denied, by: mode, fired: []}
- name: other shapes of a PermissionRequest answer
  strict: false
  spec: [codex.permission-request]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./p.sh}]}]}}
  files:
    p.sh: |
      #!/bin/sh
      case $(grep -o 'word-[a-z0-9-]*' | head -n 1) in
        word-ctx) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","additionalContext":"MARK_CONTEXT"}}' ;;
        word-msg) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}},"systemMessage":"MARK_MESSAGE"}' ;;
        word-top) echo '{"decision":"block","reason":"MARK_TOP"}' ;;
        word-pre) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
        word-ask) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"ask"}}}' ;;
        word-allowmsg) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","message":"MARK_WHY"}}}' ;;
        word-plain) echo 'MARK_PLAIN' ;;
        word-empty) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{}}}' ;;
        word-flat) echo '{"behavior":"deny"}' ;;
        word-cont) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}},"continue":true,"suppressOutput":false}' ;;
        word-one) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'; exit 1 ;;
        word-two) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'; echo MARK_STDERR >&2; exit 2 ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch word-ctx, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-msg, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: allowed, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-top, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-pre, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-ask, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-allowmsg, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: allowed, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-plain, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-empty, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-flat, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-cont, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: allowed, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-one, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_STDERR, MARK_TOP, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-two, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: denied, by: hook, fired: [p.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_TOP, MARK_WHY]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_PLAIN, MARK_REASON, MARK_TOP, MARK_WHY]}}
