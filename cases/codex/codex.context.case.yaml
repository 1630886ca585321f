# The clause codex.context of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: additionalContext alone and beside each decision
  strict: false
  spec: [codex.context, codex.pre-tool-use]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      alone) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"}}' ;;
      deny) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","additionalContext":"MARK_CONTEXT"}}' ;;
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_REASON","additionalContext":"MARK_CONTEXT"}}' ;;
      ask) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_REASON","additionalContext":"MARK_CONTEXT"}}' ;;
      top) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch alone}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch deny}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_REASON]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: touch allow}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch ask}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch top}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON]}}
- name: long context and a long reason
  spec: [codex.context]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      pad=$(yes word | head -n 4000 | tr '\n' ' ')
      text="MARK_HEAD $pad MARK_MIDDLE $pad MARK_TAIL"
      if grep -q 'touch reason'; then echo "$text" >&2; exit 2; fi
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"'"$text"'"}}'
  steps:
  - tool: Bash
    input: {command: touch context}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_TAIL], lacks: [MARK_MIDDLE]}, user_sees: {lacks: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
  - tool: Bash
    input: {command: touch reason}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}, user_sees: {contains: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
- name: additionalContextLimit sets where context is cut
  spec: [codex.context]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: ./a.sh 200, additionalContextLimit: 100}]}, {matcher: Edit, hooks: [{type: command, command: ./a.sh 4000, additionalContextLimit: 0}]}, {matcher: view_image, hooks: [{type: command, command: ./a.sh 990}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      pad=$(yes word | head -n "$1" | tr '\n' ' ')
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"'"MARK_HEAD $pad MARK_MIDDLE $pad MARK_TAIL"'"}}'
  steps:
  - tool: Bash
    input: {command: touch small}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_TAIL], lacks: [MARK_MIDDLE]}, user_sees: {lacks: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: unlimited\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}, user_sees: {lacks: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
  - tool: view_image
    input: {path: missing.png}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}, user_sees: {lacks: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
- name: long text from the other events
  spec: [codex.context]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: ./a.sh}]}], PostToolUse: [{hooks: [{type: command, command: ./a.sh >&2; exit 2}]}], PermissionRequest: [{hooks: [{type: command, command: ./a.sh >&2; exit 2}]}], Stop: [{hooks: [{type: command, command: grep -q Once || exit 0; ./a.sh >&2; exit 2}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      pad=$(yes word | head -n 2000 | tr '\n' ' ')
      echo "MARK_HEAD $pad MARK_MIDDLE $pad MARK_TAIL"
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_TAIL], lacks: [MARK_MIDDLE]}, user_sees: {lacks: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_TAIL], lacks: [MARK_MIDDLE]}, user_sees: {contains: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
  - tool: Bash
    input: {command: 'true', sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_TAIL], lacks: [MARK_MIDDLE]}, user_sees: {contains: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
  - say: Once.
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_HEAD, MARK_TAIL], lacks: [MARK_MIDDLE]}, user_sees: {contains: [MARK_HEAD, MARK_MIDDLE, MARK_TAIL]}}
- name: the reason for a denial loses its final full stops
  spec: [codex.context]
  hook: echo 'Not now...' >&2; exit 2
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: denied, model_sees: {contains: ['Command blocked by PreToolUse hook: Not now'], lacks: [now.]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a\n+hello\n*** End Patch"}
    expect: {outcome: denied, model_sees: {contains: ['Command blocked by PreToolUse hook: Not now'], lacks: [now.]}}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: denied, model_sees: {contains: ['Tool call blocked by PreToolUse hook: Not now. Tool: mcp__db__query']}}
- name: the reason for denying a command's permission is escaped twice
  spec: [codex.context]
  mode: untrusted
  hook: {event: PermissionRequest, command: ./a.sh}
  files:
    a.sh: |
      #!/bin/sh
      printf 'Run "make".\nThen <stop>.' >&2; exit 2
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: denied, model_sees: {contains: ['Run \\\"make\\\".\\nThen <stop>.']}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a\n+hello\n*** End Patch"}
    expect: {outcome: denied, model_sees: {contains: ["Run \"make\".\nThen <stop>."]}}
- name: the reason for refusing a stop is escaped as XML
  spec: [codex.context]
  hook: {event: Stop, command: ./a.sh}
  files:
    a.sh: |
      #!/bin/sh
      test -e once && exit 0
      touch once; echo 'Run "make" && <stop>.' >&2; exit 2
  steps:
  - say: Done.
    expect: {outcome: denied, model_sees: {contains: ['Run "make" &amp;&amp; &lt;stop&gt;.']}}
- name: context of PreToolUse on a call that is then refused
  spec: [codex.context]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}], PostToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"},"systemMessage":"MARK_MESSAGE"}'
    b.sh: |
      #!/bin/sh
      exit 0
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["mkdir"], decision="prompt")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_RULE], lacks: [MARK_MESSAGE]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: mkdir b}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_MESSAGE, MARK_RULE]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: rm -f c}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_MESSAGE, MARK_RULE]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Delete File: gone\n*** End Patch"}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_MESSAGE, MARK_RULE]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: ../out\n+x\n*** End Patch"}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_MESSAGE, MARK_RULE]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT]}}
  - tool: mcp__db__query
    input: {sql: word-a}
    expect: {outcome: asked, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_MESSAGE, MARK_RULE]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT]}}
