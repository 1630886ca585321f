# The clause codex.answer-shape of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: a denial with a missing or wrong hookEventName
  spec: [codex.answer-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      missing) echo '{"hookSpecificOutput":{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      other-event) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      no-event) echo '{"hookSpecificOutput":{"hookEventName":"BeforeTool","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch missing}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch other-event}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch no-event}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
- name: only white space may stand around the JSON
  spec: [codex.answer-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      before) echo checking; echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      after) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'; echo done ;;
      twice) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'; echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      blank) printf '\n\n  %s  \r\n\n' '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      bom) printf '\357\273\277%s' '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      array) echo '[{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}]' ;;
      comma) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},}' ;;
      nbsp) printf '\302\240%s' '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      stderr) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' >&2 ;;
      bytes) printf '{"decision":"block","reason":"MARK_REASON \377"}' ;;
      repeated) echo '{"decision":"approve","decision":"block","reason":"MARK_REASON"}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch after}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch twice}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch blank}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch bom}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch array}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch comma}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch nbsp}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch stderr}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch bytes}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch repeated}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
- name: an unknown field voids a denial, at either level
  spec: [codex.answer-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      top) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"extra":1,"systemMessage":"MARK_MESSAGE"}' ;;
      inner) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","extra":1},"systemMessage":"MARK_MESSAGE"}' ;;
      null) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"extra":null}' ;;
      flat) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      top-event) echo '{"hookEventName":"PreToolUse","decision":"block","reason":"MARK_REASON"}' ;;
      snake) echo '{"hook_specific_output":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      inner-message) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","systemMessage":"MARK_MESSAGE"}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch top}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}}
  - tool: Bash
    input: {command: touch inner}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}}
  - tool: Bash
    input: {command: touch null}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}}
  - tool: Bash
    input: {command: touch flat}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}}
  - tool: Bash
    input: {command: touch top-event}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}}
  - tool: Bash
    input: {command: touch snake}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}}
  - tool: Bash
    input: {command: touch inner-message}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}, user_sees: {lacks: [MARK_MESSAGE, MARK_REASON]}}
- name: null stands for an absent field, except in a flag
  spec: [codex.answer-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      stop) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"stopReason":null}' ;;
      message) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"systemMessage":null}' ;;
      decision) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"decision":null,"reason":null}' ;;
      continue) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"continue":null}' ;;
      suppress) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"suppressOutput":null}' ;;
      input) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","updatedInput":null}}' ;;
      context) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","additionalContext":null}}' ;;
      specific) echo '{"hookSpecificOutput":null,"decision":"block","reason":"MARK_REASON"}' ;;
      inner) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":null},"decision":"block","reason":"MARK_REASON"}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch stop}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch message}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch decision}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch continue}
    expect: {outcome: allowed, input: {command: touch continue}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch suppress}
    expect: {outcome: allowed, input: {command: touch suppress}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch input}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch context}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch specific}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch inner}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
- name: a field of the wrong type voids a denial
  spec: [codex.answer-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      continue) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"continue":"true"}' ;;
      message) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"systemMessage":1}' ;;
      reason) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":["MARK_REASON"]}}' ;;
      context) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","additionalContext":{"a":"MARK_CONTEXT"}}}' ;;
      empty-specific) echo '{"hookSpecificOutput":{},"decision":"block","reason":"MARK_REASON"}' ;;
      empty-stop) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"stopReason":""}' ;;
      empty-input) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","updatedInput":{}}}' ;;
      top-reason) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"},"reason":7}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch continue}
    expect: {outcome: allowed, input: {command: touch continue}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch message}
    expect: {outcome: allowed, input: {command: touch message}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch reason}
    expect: {outcome: allowed, input: {command: touch reason}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch context}
    expect: {outcome: allowed, input: {command: touch context}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch empty-specific}
    expect: {outcome: allowed, input: {command: touch empty-specific}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch empty-stop}
    expect: {outcome: allowed, input: {command: touch empty-stop}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch empty-input}
    expect: {outcome: allowed, input: {command: touch empty-input}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch top-reason}
    expect: {outcome: allowed, input: {command: touch top-reason}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
