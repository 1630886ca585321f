# The clause codex.on-failure of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: onFailure block denies a call when its hook fails
  spec: [codex.on-failure]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, onFailure: block}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      fine) exit 0 ;;
      text) echo MARK_STDOUT ;;
      one) echo MARK_STDERR >&2; exit 1 ;;
      silent-two) exit 2 ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      broken) echo '{ MARK_STDOUT' ;;
      ask) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_REASON","additionalContext":"MARK_CONTEXT"},"systemMessage":"MARK_MESSAGE"}' ;;
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}' ;;
      signal) kill -KILL $$ ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch fine}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch text}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch one}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch silent-two}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch two}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch broken}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch ask}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch allow}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch signal}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
- name: onFailure block on PermissionRequest
  spec: [codex.on-failure]
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./a.sh, onFailure: block}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      fine) exit 0 ;;
      text) echo MARK_STDOUT ;;
      one) echo MARK_STDERR >&2; exit 1 ;;
      broken) echo '{ MARK_STDOUT' ;;
      no-reason) echo '{"decision":"block"}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch fine, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch text, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch one, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch broken, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch no-reason, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: onFailure block on PostToolUse
  spec: [codex.on-failure]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ./a.sh, onFailure: block}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      fine) exit 0 ;;
      text) echo MARK_STDOUT ;;
      one) echo MARK_STDERR >&2; exit 1 ;;
      broken) echo '{ MARK_STDOUT' ;;
      no-reason) echo '{"decision":"block"}' ;;
      esac
    out.txt: |
      MARK_OUTPUT
  steps:
  - tool: Bash
    input: {command: touch fine; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch text; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch one; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_OUTPUT, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch broken; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_OUTPUT, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch no-reason; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_OUTPUT, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: onFailure block on UserPromptSubmit
  spec: [codex.on-failure]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: ./a.sh, onFailure: block}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      fine) exit 0 ;;
      text) echo MARK_STDOUT ;;
      one) echo MARK_STDERR >&2; exit 1 ;;
      broken) echo '{ MARK_STDOUT' ;;
      no-reason) echo '{"decision":"block"}' ;;
      esac
  steps:
  - prompt: try fine
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: try text
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STDOUT], lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: try one
    expect: {outcome: denied, fired: [a.sh], user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: try broken
    expect: {outcome: denied, fired: [a.sh], user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: try no-reason
    expect: {outcome: denied, fired: [a.sh], user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: onFailure block on Stop
  spec: [codex.on-failure]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh, onFailure: block}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      fine) exit 0 ;;
      text) echo MARK_STDOUT ;;
      one) echo MARK_STDERR >&2; exit 1 ;;
      broken) echo '{ MARK_STDOUT' ;;
      no-reason) echo '{"decision":"block"}' ;;
      esac
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: try fine
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: try text
    expect: {outcome: denied, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: try one
    expect: {outcome: denied, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: try broken
    expect: {outcome: denied, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: try no-reason
    expect: {outcome: denied, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: onFailure block on SessionStart drops the first prompt
  spec: [codex.on-failure]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: ./a.sh, onFailure: block}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 1
  steps:
  - prompt: One.
    expect: {outcome: denied, fired: [a.sh], user_sees: {lacks: [MARK_STDERR]}}
  - prompt: Two.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
- name: onFailure block after a timeout, and on a handler that cannot block
  spec: [codex.on-failure]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: ./slow.sh, onFailure: block, timeout: 1}]}, {matcher: Edit, hooks: [{type: command, command: ./async.sh, onFailure: block, async: true}, {type: command, command: ./goes-on.sh, onFailure: continue}]}], PreModelRequest: [{hooks: [{type: command, command: ./model.sh, onFailure: block}]}], PostModelRequest: [{hooks: [{type: command, command: ./reply.sh, onFailure: block}]}]}}
  files:
    slow.sh: |
      #!/bin/sh
      sleep 5
    async.sh: |
      #!/bin/sh
      exit 1
    goes-on.sh: |
      #!/bin/sh
      exit 1
    model.sh: |
      #!/bin/sh
      exit 0
    reply.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: denied, by: hook, fired: [slow.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [goes-on.sh]}
