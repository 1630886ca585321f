# The clause codex.pre-tool-use of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: permissionDecision allow, ask, defer and block
  spec: [codex.pre-tool-use]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_REASON"}}' ;;
      ask) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_REASON"}}' ;;
      defer) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_REASON"}}' ;;
      block) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"block","permissionDecisionReason":"MARK_REASON"}}' ;;
      upper) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"DENY","permissionDecisionReason":"MARK_REASON"}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch allow}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch ask}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch defer}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch block}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch upper}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
- name: the top-level decision
  spec: [codex.pre-tool-use]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      approve) echo '{"decision":"approve","reason":"MARK_REASON"}' ;;
      deny) echo '{"decision":"deny","reason":"MARK_REASON"}' ;;
      allow) echo '{"decision":"allow","reason":"MARK_REASON"}' ;;
      no-reason) echo '{"decision":"block"}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch block}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch approve}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch deny}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch allow}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch no-reason}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
- name: a denial beside the common fields
  spec: [codex.pre-tool-use]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      continue-true) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"continue":true}' ;;
      continue-false) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"continue":false}' ;;
      stop-reason) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"stopReason":"MARK_STOP"}' ;;
      suppress-true) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"suppressOutput":true}' ;;
      suppress-false) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"suppressOutput":false}' ;;
      message) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"systemMessage":"MARK_MESSAGE"}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch continue-true}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_MESSAGE, MARK_STOP]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_MESSAGE, MARK_STOP]}}
  - tool: Bash
    input: {command: touch continue-false}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch stop-reason}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch suppress-true}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch suppress-false}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_MESSAGE, MARK_STOP]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_MESSAGE, MARK_STOP]}}
  - tool: Bash
    input: {command: touch message}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_MESSAGE, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE, MARK_REASON], lacks: [MARK_STOP]}}
- name: both decision fields in one answer
  spec: [codex.pre-tool-use]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      both-deny) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"decision":"block","reason":"MARK_TOP"}' ;;
      deny-approve) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"decision":"approve"}' ;;
      deny-deny) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"decision":"deny","reason":"MARK_TOP"}' ;;
      allow-block) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"},"decision":"block","reason":"MARK_TOP"}' ;;
      context-block) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"},"decision":"block","reason":"MARK_TOP"}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch both-deny}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_TOP]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_TOP]}}
  - tool: Bash
    input: {command: touch deny-approve}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_TOP]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_TOP]}}
  - tool: Bash
    input: {command: touch deny-deny}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch allow-block}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch context-block}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_TOP], lacks: [MARK_REASON]}, user_sees: {contains: [MARK_TOP], lacks: [MARK_CONTEXT, MARK_REASON]}}
- name: a denial of a patch and of an MCP call
  spec: [codex.pre-tool-use, codex.mcp]
  mode: yolo
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'
  steps:
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: mcp__db__query
    input: {sql: select 1}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
- name: a denial needs a reason that is not blank
  spec: [codex.pre-tool-use]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      absent) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"systemMessage":"MARK_MESSAGE"}' ;;
      empty) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":""}}' ;;
      blank) printf '%s\n' '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":" \n"}}' ;;
      top-reason) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"reason":"MARK_TOP"}' ;;
      top-block) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"decision":"block","reason":"MARK_TOP"}' ;;
      block-blank) echo '{"decision":"block","reason":" "}' ;;
      only-reason) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecisionReason":"MARK_REASON"},"decision":"block","reason":"MARK_TOP"}' ;;
      stray-reason) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"},"reason":"MARK_TOP"}' ;;
      deny-stray) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"reason":"MARK_TOP"}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch absent}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch empty}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch blank}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch top-reason}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch top-block}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch block-blank}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch only-reason}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch stray-reason}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch deny-stray}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_TOP]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_TOP]}}
- name: systemMessage outlives an answer that is unsupported, and not one that is malformed
  spec: [codex.pre-tool-use, codex.answer-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      alone) echo '{"systemMessage":"MARK_MESSAGE"}' ;;
      ask) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"},"systemMessage":"MARK_MESSAGE"}' ;;
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"},"systemMessage":"MARK_MESSAGE"}' ;;
      halt) echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_MESSAGE"}' ;;
      suppress) echo '{"suppressOutput":true,"systemMessage":"MARK_MESSAGE"}' ;;
      approve) echo '{"decision":"approve","systemMessage":"MARK_MESSAGE"}' ;;
      defer) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"},"systemMessage":"MARK_MESSAGE"}' ;;
      failing) echo '{"systemMessage":"MARK_MESSAGE"}'; exit 1 ;;
      two) echo '{"systemMessage":"MARK_MESSAGE"}'; echo MARK_STDERR >&2; exit 2 ;;
      context-approve) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"},"decision":"approve"}' ;;
      context-suppress) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"},"suppressOutput":true}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch alone}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_STDERR, MARK_STOP]}}
  - tool: Bash
    input: {command: touch ask}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_STDERR, MARK_STOP]}}
  - tool: Bash
    input: {command: touch allow}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_STDERR, MARK_STOP]}}
  - tool: Bash
    input: {command: touch halt}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_STDERR, MARK_STOP]}}
  - tool: Bash
    input: {command: touch suppress}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_STDERR, MARK_STOP]}}
  - tool: Bash
    input: {command: touch approve}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_STDERR, MARK_STOP]}}
  - tool: Bash
    input: {command: touch defer}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}}
  - tool: Bash
    input: {command: touch failing}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}}
  - tool: Bash
    input: {command: touch two}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STOP]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STOP]}}
  - tool: Bash
    input: {command: touch context-approve}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}}
  - tool: Bash
    input: {command: touch context-suppress}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STOP]}}
