# Hooks that change an input.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.rewrite]
cases:
- name: shapes of a rewrite
  strict: false
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      modified) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      partial) echo '{"modifiedArgs":{"command":"touch rewritten"}}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch rewritten","description":"Rewritten"}}}' ;;
      flat) echo '{"updatedInput":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      empty) echo '{"modifiedArgs":{}}' ;;
      esac
  steps:
  - tool: bash
    input: {command: touch modified, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh]}
  - tool: bash
    input: {command: touch partial, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten}, fired: [a.sh]}
  - tool: bash
    input: {command: touch nested, description: Run it}
    expect: {outcome: allowed, input: {command: touch nested, description: Run it}, fired: [a.sh]}
  - tool: bash
    input: {command: touch flat, description: Run it}
    expect: {outcome: allowed, input: {command: touch flat, description: Run it}, fired: [a.sh]}
  - tool: bash
    input: {command: touch empty, description: Run it}
    expect: {outcome: invalid, fired: [a.sh]}
- name: rewrites under preToolUse
  strict: false
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      modified) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      flat) echo '{"updatedInput":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch rewritten","description":"Rewritten"}}}' ;;
      nested-modified) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","modifiedArgs":{"command":"touch rewritten","description":"Rewritten"}}}' ;;
      both) echo '{"modifiedArgs":{"command":"touch modified"},"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch rewritten","description":"Rewritten"}}}' ;;
      both-flat) echo '{"modifiedArgs":{"command":"touch modified"},"updatedInput":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      text) echo '{"modifiedArgs":"{\"command\":\"touch rewritten\",\"description\":\"Rewritten\"}"}' ;;
      word) echo '{"modifiedArgs":"touch y"}' ;;
      null) echo '{"modifiedArgs":null}' ;;
      list) echo '{"modifiedArgs":[1]}' ;;
      number) echo '{"modifiedArgs":5}' ;;
      extra) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten","note":1}}' ;;
      wrong-type) echo '{"modifiedArgs":{"command":5}}' ;;
      no-command) echo '{"modifiedArgs":{"description":"x"}}' ;;
      denied) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"},"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      asked) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"},"permissionDecision":"ask"}' ;;
      allowed) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"},"permissionDecision":"allow"}' ;;
      allowed-empty) echo '{"modifiedArgs":{},"permissionDecision":"allow"}' ;;
      empty-context) echo '{"modifiedArgs":{},"additionalContext":"MARK_CONTEXT"}' ;;
      esac
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch modified, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch flat, description: Run it}
    expect: {outcome: allowed, input: {command: touch flat, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested, description: Run it}
    expect: {outcome: allowed, input: {command: touch nested, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-modified, description: Run it}
    expect: {outcome: allowed, input: {command: touch nested-modified, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch both, description: Run it}
    expect: {outcome: allowed, input: {command: touch modified}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch both-flat, description: Run it}
    expect: {outcome: allowed, input: {command: touch modified}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch text, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch word, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch null, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch list, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch number, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch extra, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten, note: 1}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch wrong-type, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch no-command, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch denied, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: bash
    input: {command: touch asked, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch allowed, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch allowed-empty, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch empty-context, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_REASON]}}
- name: rewrites under PreToolUse
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      modified) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      flat) echo '{"updatedInput":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch rewritten","description":"Rewritten"}}}' ;;
      nested-modified) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","modifiedArgs":{"command":"touch rewritten","description":"Rewritten"}}}' ;;
      both) echo '{"modifiedArgs":{"command":"touch modified"},"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch rewritten","description":"Rewritten"}}}' ;;
      both-flat) echo '{"modifiedArgs":{"command":"touch modified"},"updatedInput":{"command":"touch rewritten","description":"Rewritten"}}' ;;
      text) echo '{"modifiedArgs":"{\"command\":\"touch rewritten\",\"description\":\"Rewritten\"}"}' ;;
      word) echo '{"modifiedArgs":"touch y"}' ;;
      null) echo '{"modifiedArgs":null}' ;;
      list) echo '{"modifiedArgs":[1]}' ;;
      number) echo '{"modifiedArgs":5}' ;;
      extra) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten","note":1}}' ;;
      wrong-type) echo '{"modifiedArgs":{"command":5}}' ;;
      no-command) echo '{"modifiedArgs":{"description":"x"}}' ;;
      denied) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"},"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}' ;;
      asked) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"},"permissionDecision":"ask"}' ;;
      allowed) echo '{"modifiedArgs":{"command":"touch rewritten","description":"Rewritten"},"permissionDecision":"allow"}' ;;
      allowed-empty) echo '{"modifiedArgs":{},"permissionDecision":"allow"}' ;;
      empty-context) echo '{"modifiedArgs":{},"additionalContext":"MARK_CONTEXT"}' ;;
      esac
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch modified, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch flat, description: Run it}
    expect: {outcome: allowed, input: {command: touch flat, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch nested-modified, description: Run it}
    expect: {outcome: allowed, input: {command: touch nested-modified, description: Run it}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch both, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch both-flat, description: Run it}
    expect: {outcome: allowed, input: {command: touch modified}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch text, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch word, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch null, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch list, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch number, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch extra, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten, note: 1}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch wrong-type, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch no-command, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch denied, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: bash
    input: {command: touch asked, description: Run it}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch allowed, description: Run it}
    expect: {outcome: allowed, input: {command: touch rewritten, description: Rewritten}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch allowed-empty, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: bash
    input: {command: touch empty-context, description: Run it}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_REASON]}}
- name: a rewrite is what the rules judge
  args: [--deny-tool=shell(mkdir), --allow-tool=shell(touch)]
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(cat) in
      *'touch deny'*) echo '{"modifiedArgs":{"command":"mkdir d"}}' ;;
      *'touch outside'*) echo '{"modifiedArgs":{"command":"touch ../x"}}' ;;
      *'touch read'*) echo '{"modifiedArgs":{"command":"ls"}}' ;;
      *'mkdir other'*) echo '{"modifiedArgs":{"command":"touch x"}}' ;;
      esac
  steps:
  - tool: bash
    input: {command: touch deny, description: Run it}
    expect: {outcome: denied, by: rule, fired: [a.sh]}
  - tool: bash
    input: {command: touch outside, description: Run it}
    expect: {outcome: asked, fired: [a.sh]}
  - tool: bash
    input: {command: touch read, description: Run it}
    expect: {outcome: allowed, input: {command: ls}, fired: [a.sh]}
  - tool: bash
    input: {command: mkdir other, description: Run it}
    expect: {outcome: allowed, input: {command: touch x}, fired: [a.sh]}
- name: a hook's file rewrite
  strict: false
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh, matcher: create}, {bash: ./b.sh, matcher: view}, {bash: ./c.sh, matcher: db-query}]}}
  files:
    old.txt: "MARK_OLD\n"
    other.txt: "MARK_OTHER\n"
    a.sh: |
      #!/bin/sh
      echo '{"modifiedArgs":{"path":"{{project}}/b.txt","file_text":"x"}}'
    b.sh: |
      #!/bin/sh
      echo '{"modifiedArgs":{"path":"{{project}}/other.txt"}}'
    c.sh: |
      #!/bin/sh
      echo '{"modifiedArgs":{"sql":"y"}}'
  mode: yolo
  steps:
  - tool: create
    input: {path: '{{project}}/a.txt', file_text: hello}
    expect: {outcome: allowed, input: {path: '{{project}}/b.txt', file_text: x}, fired: [a.sh], model_sees: {lacks: [MARK_OLD, MARK_OTHER]}}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed, input: {path: '{{project}}/other.txt'}, fired: [b.sh], model_sees: {contains: [MARK_OTHER], lacks: [MARK_OLD]}}
  - tool: db-query
    input: {sql: x}
    expect: {outcome: allowed, input: {sql: y}, fired: [c.sh], model_sees: {lacks: [MARK_OLD, MARK_OTHER]}}
