# Which output is an answer.
runtime: copilot-cli
observed: 1.0.102
strict: false
spec: [copilot.output]
cases:
- name: shapes of a denial
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      flat) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      no-reason) echo '{"permissionDecision":"deny"}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      unnamed) echo '{"hookSpecificOutput":{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      deny) echo '{"decision":"deny","reason":"MARK_REASON"}' ;;
      esac
  steps:
  - tool: bash
    input: {command: touch flat, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: touch no-reason, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch nested, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch unnamed, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch block, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch deny, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: shapes of a denial from a hook in Claude Code's settings
  mode: yolo
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      flat) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      no-reason) echo '{"permissionDecision":"deny"}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      unnamed) echo '{"hookSpecificOutput":{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      deny) echo '{"decision":"deny","reason":"MARK_REASON"}' ;;
      esac
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch flat, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: touch no-reason, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch nested, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: touch unnamed, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: touch block, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch deny, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: both shapes in one answer, and an unknown field
  mode: yolo
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      flat-denies) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}' ;;
      nested-denies) echo '{"permissionDecision":"allow","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      unknown) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","note":"x"}' ;;
      esac
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch flat-denies, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-denies, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: touch unknown, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
- name: a denial among other output
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      text-before) echo checking; echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      text-after) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; echo done ;;
      twice) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      progress) echo '{"type":"progress","message":"checking"}'; echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      on-stderr) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' >&2 ;;
      esac
  steps:
  - tool: bash
    input: {command: touch text-before, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch text-after, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch twice, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch progress, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: touch on-stderr, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: large and odd output of a hook
  spec: [copilot.output]
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'word-[a-z0-9-]*' | head -n 1) in
        word-big) head -c 3000000 /dev/zero | tr '\0' ' '; echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
        word-ctx) printf '{"additionalContext":"MARK_HEAD %s MARK_MIDDLE %s MARK_TAIL"}' $(head -c 20000 /dev/zero | tr '\0' x) $(head -c 20000 /dev/zero | tr '\0' x) ;;
        word-bad) printf '{"permissionDecision":"deny","permissionDecisionReason":"MARK_BAD \377"}' ;;
        word-crlf) printf '{\r\n"permissionDecision":"deny"\r\n}\r\n' ;;
        word-dup) echo '{"permissionDecision":"deny","permissionDecision":"allow"}' ;;
        word-nul) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' >&2 ;;
        word-two) echo '{}'; echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      esac
  steps:
  - tool: bash
    input: {command: touch word-big, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_BAD, MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
  - tool: bash
    input: {command: touch word-ctx, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL], lacks: [MARK_BAD, MARK_REASON]}}
  - tool: bash
    input: {command: touch word-bad, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_BAD], lacks: [MARK_HEAD, MARK_MIDDLE, MARK_REASON, MARK_TAIL]}}
  - tool: bash
    input: {command: touch word-crlf, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_BAD, MARK_HEAD, MARK_MIDDLE, MARK_REASON, MARK_TAIL]}}
  - tool: bash
    input: {command: touch word-dup, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_BAD, MARK_HEAD, MARK_MIDDLE, MARK_REASON, MARK_TAIL]}}
  - tool: bash
    input: {command: touch word-nul, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_BAD, MARK_HEAD, MARK_MIDDLE, MARK_REASON, MARK_TAIL]}}
  - tool: bash
    input: {command: touch word-two, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_BAD, MARK_HEAD, MARK_MIDDLE, MARK_REASON, MARK_TAIL]}}
