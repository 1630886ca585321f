# Several handlers of one event.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.chain]
cases:
- name: a denial before another hook
  strict: false
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}, {type: command, bash: ./b.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      json) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      two) exit 2 ;;
      one) exit 1 ;;
      esac
    b.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"allow"}'
  steps:
  - tool: bash
    input: {command: touch json, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: touch two, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch one, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: allow, ask and deny from two hooks
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}, {type: command, bash: ./b.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      allow-*) echo '{"permissionDecision":"allow"}' ;;
      ask-*) echo '{"permissionDecision":"ask"}' ;;
      esac
    b.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      *-deny) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      *-allow) echo '{"permissionDecision":"allow"}' ;;
      *-ask) echo '{"permissionDecision":"ask"}' ;;
      esac
  steps:
  - tool: bash
    input: {command: touch allow-deny, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: touch ask-allow, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch allow-ask, description: Run it}
    expect: {outcome: asked, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch ask-deny, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: the same command twice, and under both spellings of the event
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}, {type: command, bash: ./a.sh}, {type: command, bash: ./b.sh}], PreToolUse: [{type: command, bash: ./b.sh}]}}
  user_settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: "#!/bin/sh\nexit 0\n"
    b.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh, a.sh, a.sh, b.sh, b.sh]}
- name: several hooks before a call
  strict: false
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}, {bash: ./b.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}], notification: [{bash: ./note.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      context*) echo '{"additionalContext":"MARK_FIRST"}' ;;
      rewrite) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      allow-*) echo '{"permissionDecision":"allow"}' ;;
      rewrite-allow) echo '{"modifiedArgs":{"command":"touch second"},"permissionDecision":"allow"}' ;;
      esac
    b.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      contexts) echo '{"additionalContext":"MARK_SECOND","permissionDecision":"allow"}' ;;
      context-deny) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      context-crash) exit 1 ;;
      context-ask) echo '{"permissionDecision":"ask"}' ;;
      rewritten) echo '{"permissionDecision":"allow","modifiedArgs":{"command":"touch twice"}}' ;;
      allow-rewrite) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      esac
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    note.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch contexts, description: Run it}
    expect: {outcome: allowed, input: {command: touch contexts, description: Run it}, fired: [a.sh, b.sh, post.sh], model_sees: {contains: [MARK_FIRST, MARK_SECOND], lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch context-deny, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST, MARK_REASON], lacks: [MARK_SECOND]}}
  - tool: bash
    input: {command: touch context-crash, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_REASON, MARK_SECOND]}}
  - tool: bash
    input: {command: touch context-ask, description: Run it}
    expect: {outcome: asked, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_REASON, MARK_SECOND]}}
  - tool: bash
    input: {command: touch rewrite, description: Run it}
    expect: {outcome: allowed, input: {command: touch twice}, fired: [a.sh, b.sh, post.sh], model_sees: {lacks: [MARK_FIRST, MARK_REASON, MARK_SECOND]}}
  - tool: bash
    input: {command: touch allow-silent, description: Run it}
    expect: {outcome: allowed, input: {command: touch allow-silent, description: Run it}, fired: [a.sh, b.sh, post.sh], model_sees: {lacks: [MARK_FIRST, MARK_REASON, MARK_SECOND]}}
  - tool: bash
    input: {command: touch rewrite-allow, description: Run it}
    expect: {outcome: allowed, input: {command: touch second}, fired: [a.sh, b.sh, post.sh], model_sees: {lacks: [MARK_FIRST, MARK_REASON, MARK_SECOND]}}
  - tool: bash
    input: {command: touch allow-rewrite, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh, b.sh, post.sh], model_sees: {lacks: [MARK_FIRST, MARK_REASON, MARK_SECOND]}}
- name: an ask in one source and a denial in a later one
  strict: false
  spec: [copilot.chain]
  user_settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./b.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'word-[a-z0-9-]*' | head -n 1) in
        word-a) echo '{"permissionDecision":"ask","permissionDecisionReason":"MARK_ASK"}' ;;
        word-b) echo '{"permissionDecision":"allow","permissionDecisionReason":"MARK_ALLOW","additionalContext":"MARK_ONE"}' ;;
        word-c) echo '{"permissionDecision":"allow"}' ;;
        word-d) echo '{"modifiedArgs":{"command":"ls word-e"}}' ;;
      esac
    b.sh: |
      #!/bin/sh
      case $(grep -o 'word-[a-z0-9-]*' | head -n 1) in
        word-a) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
        word-b) echo '{"additionalContext":"MARK_TWO"}' ;;
        word-c) exit 1 ;;
        word-e) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      esac
  steps:
  - tool: bash
    input: {command: touch word-a, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_ASK], lacks: [MARK_ALLOW, MARK_ONE, MARK_REASON, MARK_TWO]}}
  - tool: bash
    input: {command: touch word-b, description: Run it}
    expect: {outcome: allowed, input: {command: touch word-b, description: Run it}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_ONE, MARK_TWO], lacks: [MARK_ALLOW, MARK_ASK, MARK_REASON]}}
  - tool: bash
    input: {command: touch word-c, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_ALLOW, MARK_ASK, MARK_ONE, MARK_REASON, MARK_TWO]}}
  - tool: bash
    input: {command: touch word-d, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_ALLOW, MARK_ASK, MARK_ONE, MARK_TWO]}}
