# Hooks that stand in for the rules.
runtime: copilot-cli
observed: 1.0.102
strict: false
spec: [copilot.permission-request]
cases:
- name: a permissionRequest allow against a deny rule and an outside path
  args: [--deny-tool=shell(touch)]
  settings: {version: 1, hooks: {permissionRequest: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"behavior":"allow"}'
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: create
    input: {path: '{{home}}/outside.txt', file_text: hello}
    expect: {outcome: allowed, fired: [a.sh]}
- name: permissionRequest answers
  settings: {version: 1, hooks: {permissionRequest: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      allow) echo '{"behavior":"allow"}' ;;
      deny) echo '{"behavior":"deny","message":"MARK_REASON"}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}' ;;
      one) exit 1 ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      esac
  steps:
  - tool: bash
    input: {command: touch allow, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: bash
    input: {command: touch deny, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: bash
    input: {command: touch nested, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: bash
    input: {command: touch one, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: bash
    input: {command: touch two, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: PermissionRequest answers in Claude Code's settings
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}' ;;
      deny) echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_REASON"}}}' ;;
      flat) echo '{"behavior":"allow"}' ;;
      esac
    .claude/settings.json: |
      {"hooks": {"PermissionRequest": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch allow, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch deny, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch flat, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: odd answers under permissionRequest
  settings: {version: 1, hooks: {permissionRequest: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      ask) echo '{"behavior":"ask"}' ;;
      upper) echo '{"behavior":"DENY"}' ;;
      bare) echo '{"behavior":"deny"}' ;;
      allow-2) echo '{"behavior":"allow","message":"MARK_REASON"}'; exit 2 ;;
      deny-1) echo '{"behavior":"deny","message":"MARK_REASON"}'; exit 1 ;;
      allow-1) echo '{"behavior":"allow"}'; exit 1 ;;
      text) echo MARK_STDOUT ;;
      pre) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      decision) echo '{"decision":{"behavior":"deny"}}' ;;
      allow-message) echo '{"behavior":"allow","message":"MARK_REASON","additionalContext":"MARK_CONTEXT"}' ;;
      rewrite) echo '{"behavior":"allow","updatedInput":{"command":"touch rewritten","description":"Rewritten"},"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      allow-interrupt) echo '{"behavior":"allow","interrupt":true}' ;;
      number) echo '{"behavior":"deny","message":5}' ;;
      interrupt) echo '{"behavior":"deny","message":"MARK_REASON","interrupt":true}' ;;
      after) exit 0 ;;
      esac
  steps:
  - tool: bash
    input: {command: touch ask, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch upper, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch bare, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch allow-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch deny-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch allow-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch text, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch pre, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch decision, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch allow-message, description: Run it}
    expect: {outcome: allowed, input: {command: touch allow-message, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch rewrite, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewrite, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch allow-interrupt, description: Run it}
    expect: {outcome: allowed, input: {command: touch allow-interrupt, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch number, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch interrupt, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: bash
    input: {command: touch after, description: Run it}
    expect: {outcome: skipped}
- name: odd answers under PermissionRequest
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      ask) echo '{"behavior":"ask"}' ;;
      upper) echo '{"behavior":"DENY"}' ;;
      bare) echo '{"behavior":"deny"}' ;;
      allow-2) echo '{"behavior":"allow","message":"MARK_REASON"}'; exit 2 ;;
      deny-1) echo '{"behavior":"deny","message":"MARK_REASON"}'; exit 1 ;;
      allow-1) echo '{"behavior":"allow"}'; exit 1 ;;
      text) echo MARK_STDOUT ;;
      pre) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      decision) echo '{"decision":{"behavior":"deny"}}' ;;
      allow-message) echo '{"behavior":"allow","message":"MARK_REASON","additionalContext":"MARK_CONTEXT"}' ;;
      rewrite) echo '{"behavior":"allow","updatedInput":{"command":"touch rewritten","description":"Rewritten"},"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      allow-interrupt) echo '{"behavior":"allow","interrupt":true}' ;;
      number) echo '{"behavior":"deny","message":5}' ;;
      interrupt) echo '{"behavior":"deny","message":"MARK_REASON","interrupt":true}' ;;
      after) exit 0 ;;
      esac
    .claude/settings.json: |
      {"hooks": {"PermissionRequest": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch ask, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch upper, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch bare, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch allow-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch deny-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch allow-1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch text, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch pre, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch decision, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch allow-message, description: Run it}
    expect: {outcome: allowed, input: {command: touch allow-message, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch rewrite, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewrite, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch allow-interrupt, description: Run it}
    expect: {outcome: allowed, input: {command: touch allow-interrupt, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch number, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch interrupt, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: bash
    input: {command: touch after, description: Run it}
    expect: {outcome: skipped}
- name: an interrupt and the hooks after it
  settings: {version: 1, hooks: {permissionRequest: [{bash: ./a.sh}], postToolUseFailure: [{bash: ./failure.sh}], agentStop: [{bash: ./stop.sh}], sessionEnd: [{bash: ./end.sh}], errorOccurred: [{bash: ./error.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      x) echo '{"behavior":"deny","message":"MARK_REASON","interrupt":true}' ;;
      esac
    end.sh: "#!/bin/sh\nexit 0\n"
    error.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    stop.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, end.sh]}
  - tool: bash
    input: {command: touch y, description: Run it}
    expect: {outcome: skipped}
  - prompt: Again.
    expect: {outcome: allowed, fired: [], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
- name: several permissionRequest hooks
  settings: {version: 1, hooks: {permissionRequest: [{bash: ./a.sh}, {bash: ./b.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      deny-*) echo '{"behavior":"deny","message":"MARK_FIRST"}' ;;
      allow-*) echo '{"behavior":"allow"}' ;;
      crash-*) exit 1 ;;
      two-*) exit 2 ;;
      esac
    b.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      *-allow) echo '{"behavior":"allow"}' ;;
      *-deny) echo '{"behavior":"deny","message":"MARK_SECOND"}' ;;
      *-empty) echo '{}' ;;
      *-crash) exit 1 ;;
      *-bare) echo '{"behavior":"deny"}' ;;
      *-ask) echo '{"behavior":"ask"}' ;;
      *-message) echo '{"message":"MARK_SECOND"}' ;;
      esac
    failure.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch deny-allow, description: Run it}
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_FIRST, MARK_SECOND]}}
  - tool: bash
    input: {command: touch allow-deny, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST]}}
  - tool: bash
    input: {command: touch deny-silent, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_SECOND]}}
  - tool: bash
    input: {command: touch allow-silent, description: Run it}
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_FIRST, MARK_SECOND]}}
  - tool: bash
    input: {command: touch deny-empty, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_SECOND]}}
  - tool: bash
    input: {command: touch crash-allow, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_FIRST, MARK_SECOND]}}
  - tool: bash
    input: {command: touch two-allow, description: Run it}
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_FIRST, MARK_SECOND]}}
  - tool: bash
    input: {command: touch allow-crash, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_FIRST, MARK_SECOND]}}
  - tool: bash
    input: {command: touch deny-deny, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST]}}
  - tool: bash
    input: {command: touch deny-bare, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_SECOND]}}
  - tool: bash
    input: {command: touch deny-ask, description: Run it}
    expect: {outcome: asked, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_FIRST, MARK_SECOND]}}
  - tool: bash
    input: {command: touch deny-message, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST]}}
  - tool: bash
    input: {command: touch crash-silent, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_FIRST, MARK_SECOND]}}
- name: output of permissionRequest that is no object
  settings: {version: 1, hooks: {permissionRequest: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      text-2) echo MARK_STDOUT; exit 2 ;;
      list) echo '[]' ;;
      null) echo null ;;
      blank) echo ;;
      progress) echo '{"type":"progress","message":"x"}' ;;
      text-json) echo checking; echo '{"behavior":"allow"}' ;;
      esac
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch text-2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: bash
    input: {command: touch list, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: bash
    input: {command: touch null, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: bash
    input: {command: touch blank, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: bash
    input: {command: touch progress, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: bash
    input: {command: touch text-json, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDOUT]}}
- name: a long message is shown only in part
  spec: [copilot.permission-request]
  settings: {hooks: {permissionRequest: [{bash: ./a.sh 20300, matcher: bash}, {bash: ./a.sh 20500, matcher: edit}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '{"behavior": "deny", "message": "MARK_HEAD %0*d MARK_TAIL"}' "$1" 0
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_HEAD, MARK_TAIL]}}
  - tool: create
    input: {path: '{{project}}/new.txt', file_text: hello}
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_HEAD], lacks: [MARK_TAIL]}}
- name: permissionRequest with further fields, and on outside paths
  spec: [copilot.permission-request]
  settings: {version: 1, hooks: {permissionRequest: [{type: command, bash: ./p.sh}], postToolUse: [{type: command, bash: ./b.sh}]}}
  files:
    p.sh: |
      #!/bin/sh
      case $(grep -o 'word-[a-z0-9-]*' | head -n 1) in
        word-allow) echo '{"behavior":"allow","message":"MARK_WHY"}' ;;
        word-mod) echo '{"behavior":"allow","updatedInput":{"command":"ls"},"modifiedArgs":{"command":"ls"}}' ;;
        word-ctx) echo '{"behavior":"allow","additionalContext":"MARK_CONTEXT"}' ;;
        word-pd) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
        word-err) :; echo MARK_STDERR >&2; exit 2 ;;
        word-two) echo '{"behavior":"allow","message":"MARK_TWO"}'; exit 2 ;;
      esac
    b.sh: |
      #!/bin/sh
      exit 0
    ~/n.txt: |
      x
  steps:
  - tool: bash
    input: {command: touch word-allow, description: Run it}
    expect: {outcome: allowed, input: {command: touch word-allow, description: Run it}, fired: [b.sh, p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: bash
    input: {command: touch word-mod, description: Run it}
    expect: {outcome: allowed, input: {command: touch word-mod, description: Run it}, fired: [b.sh, p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: bash
    input: {command: touch word-ctx, description: Run it}
    expect: {outcome: allowed, input: {command: touch word-ctx, description: Run it}, fired: [b.sh, p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: bash
    input: {command: touch word-pd, description: Run it}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: bash
    input: {command: touch word-err, description: Run it}
    expect: {outcome: denied, by: hook, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: bash
    input: {command: touch word-two, description: Run it}
    expect: {outcome: denied, by: hook, fired: [p.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_WHY]}}
  - tool: bash
    input: {command: 'cat ../home/n.txt # word-allow', description: Run it}
    expect: {outcome: allowed, input: {command: 'cat ../home/n.txt # word-allow', description: Run it}, fired: [b.sh, p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: bash
    input: {command: 'cat ../home/n.txt # word-err', description: Run it}
    expect: {outcome: denied, by: hook, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: bash
    input: {command: echo word-err, description: Run it}
    expect: {outcome: denied, by: hook, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: view
    input: {path: '{{home}}/word-allow'}
    expect: {outcome: asked, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: create
    input: {path: '{{home}}/word-allow', file_text: x}
    expect: {outcome: allowed, input: {path: '{{home}}/word-allow', file_text: x}, fired: [b.sh, p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
  - tool: bash
    input: {command: touch ../home/word-allow2, description: Run it}
    expect: {outcome: asked, fired: [p.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_TWO, MARK_WHY]}}
