# Exit codes before a call.
runtime: copilot-cli
observed: 1.0.102
strict: false
spec: [copilot.exit-codes]
cases:
- name: exit 0, 1, 2 and 127 with no output
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | head -n 1 | cut -d- -f2)
      exit "$code"
  steps:
  - tool: bash
    input: {command: touch exit-0, description: Run it}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: bash
    input: {command: touch exit-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: bash
    input: {command: touch exit-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: bash
    input: {command: touch exit-127, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
- name: exit 0, 1, 2 and 127 with text on stdout and stderr
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | head -n 1 | cut -d- -f2)
      echo MARK_STDOUT
      echo MARK_STDERR >&2
      exit "$code"
  steps:
  - tool: bash
    input: {command: touch exit-0, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch exit-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch exit-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch exit-127, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: exit 0, 1, 2 and 127 with a JSON allow
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | head -n 1 | cut -d- -f2)
      echo '{"permissionDecision":"allow"}'
      exit "$code"
  steps:
  - tool: bash
    input: {command: touch exit-0, description: Run it}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: bash
    input: {command: touch exit-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: bash
    input: {command: touch exit-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: bash
    input: {command: touch exit-127, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
- name: exit 0, 1, 2 and 127 from a hook in Claude Code's settings
  mode: yolo
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | head -n 1 | cut -d- -f2)
      echo MARK_STDERR >&2
      exit "$code"
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch exit-0, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: bash
    input: {command: touch exit-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: bash
    input: {command: touch exit-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: bash
    input: {command: touch exit-127, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: answers at a failing exit under preToolUse
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      deny-1) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; exit 1 ;;
      deny-2) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; exit 2 ;;
      deny-3) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; exit 3 ;;
      ask-2) echo '{"permissionDecision":"ask","permissionDecisionReason":"MARK_REASON"}'; exit 2 ;;
      reason-2) echo '{"permissionDecisionReason":"MARK_REASON"}'; exit 2 ;;
      block-2) echo '{"decision":"block","reason":"MARK_REASON"}'; exit 2 ;;
      context-2) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 2 ;;
      context-1) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 1 ;;
      nested-2) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'; exit 2 ;;
      nested-allow-2) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'; exit 2 ;;
      nested-ask-2) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'; exit 2 ;;
      stderr-2) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' >&2; exit 2 ;;
      killed) kill -9 $$ ;;
      term) kill $$ ;;
      esac
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch deny-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch deny-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: bash
    input: {command: touch deny-3, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch ask-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: bash
    input: {command: touch reason-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: bash
    input: {command: touch block-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch context-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch context-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-allow-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-ask-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch stderr-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch killed, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch term, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
- name: answers at a failing exit under PreToolUse
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      deny-1) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; exit 1 ;;
      deny-2) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; exit 2 ;;
      deny-3) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; exit 3 ;;
      ask-2) echo '{"permissionDecision":"ask","permissionDecisionReason":"MARK_REASON"}'; exit 2 ;;
      reason-2) echo '{"permissionDecisionReason":"MARK_REASON"}'; exit 2 ;;
      block-2) echo '{"decision":"block","reason":"MARK_REASON"}'; exit 2 ;;
      context-2) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 2 ;;
      context-1) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 1 ;;
      nested-2) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'; exit 2 ;;
      nested-allow-2) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'; exit 2 ;;
      nested-ask-2) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'; exit 2 ;;
      stderr-2) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' >&2; exit 2 ;;
      killed) kill -9 $$ ;;
      term) kill $$ ;;
      esac
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch deny-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch deny-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: bash
    input: {command: touch deny-3, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch ask-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: bash
    input: {command: touch reason-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: bash
    input: {command: touch block-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch context-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch context-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-allow-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-ask-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch stderr-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch killed, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch term, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
- name: an HTTP handler that cannot be reached denies
  spec: [copilot.exit-codes]
  mode: yolo
  env: {COPILOT_HOOK_ALLOW_LOCALHOST: '1'}
  settings:
    hooks:
      preToolUse: [{type: http, url: 'http://127.0.0.1:0/hook', matcher: bash}]
      permissionRequest: [{type: http, url: 'http://127.0.0.1:0/hook'}]
      postToolUse: [{type: http, url: 'http://127.0.0.1:0/hook'}]
  steps:
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: denied, by: hook}
  - tool: create
    input: {path: '{{project}}/new.txt', file_text: hello}
    expect: {outcome: denied, by: hook}
  - tool: glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed}
