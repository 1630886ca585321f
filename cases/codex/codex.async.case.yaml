# The clause codex.async of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: an async hook cannot deny, and its text comes later
  strict: false
  spec: [codex.async]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, async: true}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      deny) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","additionalContext":"MARK_BESIDE"}}' ;;
      context) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"},"systemMessage":"MARK_MESSAGE"}' ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      rewrite) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch new"}}}' ;;
      ask) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","additionalContext":"MARK_ASK"},"continue":false}' ;;
      esac
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch deny; sleep 1}
    expect: {outcome: allowed, input: {command: touch deny; sleep 1}, fired: [a.sh], model_sees: {contains: [MARK_BESIDE], lacks: [MARK_ASK, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}, user_sees: {lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch context; sleep 1}
    expect: {outcome: allowed, input: {command: touch context; sleep 1}, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_ASK, MARK_BESIDE, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch two; sleep 1}
    expect: {outcome: allowed, input: {command: touch two; sleep 1}, fired: [a.sh], model_sees: {lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}, user_sees: {lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch rewrite; sleep 1}
    expect: {outcome: allowed, input: {command: touch rewrite; sleep 1}, fired: [a.sh], model_sees: {lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}, user_sees: {lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch ask; sleep 1}
    expect: {outcome: allowed, input: {command: touch ask; sleep 1}, fired: [a.sh], model_sees: {contains: [MARK_ASK], lacks: [MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}, user_sees: {lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch none}
    expect: {outcome: allowed, input: {command: touch none}, fired: [a.sh], model_sees: {lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}, user_sees: {lacks: [MARK_ASK, MARK_BESIDE, MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
