# Sweeps for the clause codex.answer-shape of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: hookEventName may name any event of Codex
  strict: false
  spec: [codex.answer-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      permissionrequest) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      sessionstart) echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      sessionend) echo '{"hookSpecificOutput":{"hookEventName":"SessionEnd","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      userpromptsubmit) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      stop) echo '{"hookSpecificOutput":{"hookEventName":"Stop","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      subagentstart) echo '{"hookSpecificOutput":{"hookEventName":"SubagentStart","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      subagentstop) echo '{"hookSpecificOutput":{"hookEventName":"SubagentStop","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      precompact) echo '{"hookSpecificOutput":{"hookEventName":"PreCompact","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      postcompact) echo '{"hookSpecificOutput":{"hookEventName":"PostCompact","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      interrupt) echo '{"hookSpecificOutput":{"hookEventName":"Interrupt","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      premodelrequest) echo '{"hookSpecificOutput":{"hookEventName":"PreModelRequest","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      postmodelrequest) echo '{"hookSpecificOutput":{"hookEventName":"PostModelRequest","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      notification) echo '{"hookSpecificOutput":{"hookEventName":"Notification","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch permissionrequest}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch sessionstart}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch sessionend}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch userpromptsubmit}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch stop}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch subagentstart}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch subagentstop}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch precompact}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch postcompact}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch interrupt}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch premodelrequest}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch postmodelrequest}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch notification}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
