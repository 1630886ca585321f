# Decisions and context before a call.
runtime: copilot-cli
observed: 1.0.102
strict: false
spec: [copilot.before-tool]
cases:
- name: context and the common fields
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      flat) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"}}' ;;
      denied) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","additionalContext":"MARK_CONTEXT"}' ;;
      message) echo '{"systemMessage":"MARK_MESSAGE"}' ;;
      stop) echo '{"continue":false,"stopReason":"MARK_STOP"}' ;;
      esac
  steps:
  - tool: bash
    input: {command: touch flat, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - tool: bash
    input: {command: touch nested, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - tool: bash
    input: {command: touch denied, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_REASON], lacks: [MARK_MESSAGE, MARK_STOP]}}
  - tool: bash
    input: {command: touch message, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - tool: bash
    input: {command: touch stop, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
- name: odd values of a decision under preToolUse
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      upper) echo '{"permissionDecision":"DENY"}' ;;
      block) echo '{"permissionDecision":"block"}' ;;
      defer) echo '{"permissionDecision":"defer"}' ;;
      true) echo '{"permissionDecision":true}' ;;
      null) echo '{"permissionDecision":null}' ;;
      empty) echo '{"permissionDecision":""}' ;;
      upper-allow) echo '{"permissionDecision":"Allow"}' ;;
      approve) echo '{"permissionDecision":"approve"}' ;;
      reason-number) echo '{"permissionDecision":"deny","permissionDecisionReason":5}' ;;
      reason-key) echo '{"permissionDecision":"deny","reason":"MARK_REASON"}' ;;
      allow-reason) echo '{"permissionDecision":"allow","permissionDecisionReason":"MARK_REASON"}' ;;
      ask-reason) echo '{"permissionDecision":"ask","permissionDecisionReason":"MARK_REASON"}' ;;
      ask-context) echo '{"permissionDecision":"ask","additionalContext":"MARK_CONTEXT"}' ;;
      allow-context) echo '{"permissionDecision":"allow","additionalContext":"MARK_CONTEXT"}' ;;
      context) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      context-list) echo '{"permissionDecision":"allow","additionalContext":["MARK_CONTEXT"]}' ;;
      context-object) echo '{"permissionDecision":"allow","additionalContext":{"a":"MARK_CONTEXT"}}' ;;
      list) echo '[{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}]' ;;
      string) echo '"deny"' ;;
      number) echo 5 ;;
      json-null) echo null ;;
      behavior) echo '{"behavior":"deny"}' ;;
      pretty) printf '{\n"permissionDecision": "deny"\n}\n\n' ;;
      bom) printf '\357\273\277{"permissionDecision":"deny"}' ;;
      blank-first) echo; echo '  {"permissionDecision":"deny"}' ;;
      comma) echo '{"permissionDecision":"deny",}' ;;
      progress-after) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; echo '{"type":"progress","message":"x"}' ;;
      progress-bare) echo '{"type":"progress"}'; echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      progress-denies) echo '{"type":"progress","message":"x","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      nested-allow) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}' ;;
      nested-ask) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}' ;;
      nested-context) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","additionalContext":"MARK_CONTEXT"}}' ;;
      nested-wrong-event) echo '{"hookSpecificOutput":{"hookEventName":"Stop","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      nested-empty) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse"}}' ;;
      nested-reason) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_NESTED"}}' ;;
      flat-reason) echo '{"permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}' ;;
      nested-null) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":null}}' ;;
      nested-defer) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}}' ;;
      nested-text) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":"x"}' ;;
      both-contexts) echo '{"permissionDecision":"allow","additionalContext":"MARK_CONTEXT","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_NESTED"}}' ;;
      snake) echo '{"permission_decision":"deny"}' ;;
      async) echo '{"async":true,"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      suppress) echo '{"permissionDecision":"allow","suppressOutput":true,"additionalContext":"MARK_CONTEXT"}' ;;
      esac
  steps:
  - tool: bash
    input: {command: touch upper, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch block, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch defer, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch true, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch null, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch empty, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch upper-allow, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch approve, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch reason-number, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch reason-key, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch allow-reason, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch ask-reason, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch ask-context, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch allow-context, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch context, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch context-list, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch context-object, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch list, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch string, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch number, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch json-null, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch behavior, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch pretty, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch bom, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch blank-first, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch comma, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch progress-after, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch progress-bare, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch progress-denies, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-allow, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-ask, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-context, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-wrong-event, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-empty, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch nested-reason, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch flat-reason, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-null, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch nested-defer, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch nested-text, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch both-contexts, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch snake, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch async, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch suppress, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
- name: odd values of a decision under PreToolUse
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      upper) echo '{"permissionDecision":"DENY"}' ;;
      block) echo '{"permissionDecision":"block"}' ;;
      defer) echo '{"permissionDecision":"defer"}' ;;
      true) echo '{"permissionDecision":true}' ;;
      null) echo '{"permissionDecision":null}' ;;
      empty) echo '{"permissionDecision":""}' ;;
      upper-allow) echo '{"permissionDecision":"Allow"}' ;;
      approve) echo '{"permissionDecision":"approve"}' ;;
      reason-number) echo '{"permissionDecision":"deny","permissionDecisionReason":5}' ;;
      reason-key) echo '{"permissionDecision":"deny","reason":"MARK_REASON"}' ;;
      allow-reason) echo '{"permissionDecision":"allow","permissionDecisionReason":"MARK_REASON"}' ;;
      ask-reason) echo '{"permissionDecision":"ask","permissionDecisionReason":"MARK_REASON"}' ;;
      ask-context) echo '{"permissionDecision":"ask","additionalContext":"MARK_CONTEXT"}' ;;
      allow-context) echo '{"permissionDecision":"allow","additionalContext":"MARK_CONTEXT"}' ;;
      context) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      context-list) echo '{"permissionDecision":"allow","additionalContext":["MARK_CONTEXT"]}' ;;
      context-object) echo '{"permissionDecision":"allow","additionalContext":{"a":"MARK_CONTEXT"}}' ;;
      list) echo '[{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}]' ;;
      string) echo '"deny"' ;;
      number) echo 5 ;;
      json-null) echo null ;;
      behavior) echo '{"behavior":"deny"}' ;;
      pretty) printf '{\n"permissionDecision": "deny"\n}\n\n' ;;
      bom) printf '\357\273\277{"permissionDecision":"deny"}' ;;
      blank-first) echo; echo '  {"permissionDecision":"deny"}' ;;
      comma) echo '{"permissionDecision":"deny",}' ;;
      progress-after) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; echo '{"type":"progress","message":"x"}' ;;
      progress-bare) echo '{"type":"progress"}'; echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      progress-denies) echo '{"type":"progress","message":"x","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      nested-allow) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}' ;;
      nested-ask) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}' ;;
      nested-context) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","additionalContext":"MARK_CONTEXT"}}' ;;
      nested-wrong-event) echo '{"hookSpecificOutput":{"hookEventName":"Stop","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      nested-empty) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse"}}' ;;
      nested-reason) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_NESTED"}}' ;;
      flat-reason) echo '{"permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}' ;;
      nested-null) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":null}}' ;;
      nested-defer) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}}' ;;
      nested-text) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":"x"}' ;;
      both-contexts) echo '{"permissionDecision":"allow","additionalContext":"MARK_CONTEXT","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_NESTED"}}' ;;
      snake) echo '{"permission_decision":"deny"}' ;;
      async) echo '{"async":true,"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      suppress) echo '{"permissionDecision":"allow","suppressOutput":true,"additionalContext":"MARK_CONTEXT"}' ;;
      esac
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch upper, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch block, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch defer, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch true, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch null, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch empty, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch upper-allow, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch approve, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch reason-number, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch reason-key, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch allow-reason, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch ask-reason, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch ask-context, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch allow-context, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch context, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch context-list, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch context-object, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch list, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch string, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch number, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch json-null, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch behavior, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch pretty, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch bom, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch blank-first, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch comma, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch progress-after, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch progress-bare, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch progress-denies, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-allow, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-ask, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-context, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-wrong-event, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch nested-empty, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch nested-reason, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_NESTED], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch flat-reason, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch nested-null, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch nested-defer, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-text, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch both-contexts, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NESTED], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch snake, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NESTED, MARK_REASON]}}
  - tool: bash
    input: {command: touch async, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NESTED]}}
  - tool: bash
    input: {command: touch suppress, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NESTED, MARK_REASON]}}
- name: each call of a batch is judged by itself
  hook: "! grep -q forbidden"
  args: [--allow-tool=shell(touch), --deny-tool=shell(mkdir)]
  steps:
  - calls:
    - {tool: bash, input: {command: touch forbidden, description: Run it}, expect: {outcome: denied, by: hook}}
    - {tool: bash, input: {command: make, description: Run it}, expect: {outcome: asked}}
    - {tool: bash, input: {command: mkdir d, description: Run it}, expect: {outcome: denied, by: rule}}
    - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed}}
    expect: {fired: ["! grep -q forbidden", "! grep -q forbidden", "! grep -q forbidden", "! grep -q forbidden"]}
