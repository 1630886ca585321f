# The clause codex.rewrite of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a PreToolUse allow does not skip the prompt
  strict: false
  spec: [codex.rewrite, codex.pre-tool-use]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}' ;;
      approve) echo '{"decision":"approve"}' ;;
      same) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch same"}}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch allow, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh]}
  - tool: Bash
    input: {command: touch approve, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh]}
  - tool: Bash
    input: {command: touch same, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [a.sh]}
- name: updatedInput beside each decision
  strict: false
  spec: [codex.rewrite]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      none) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch rewritten"}}}' ;;
      ask) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","updatedInput":{"command":"touch rewritten"}}}' ;;
      deny) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON","updatedInput":{"command":"touch rewritten"}}}' ;;
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch rewritten"}}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch none}
    expect: {outcome: allowed, input: {command: touch none}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch ask}
    expect: {outcome: allowed, input: {command: touch ask}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch deny}
    expect: {outcome: allowed, input: {command: touch deny}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch allow}
    expect: {outcome: allowed, input: {command: touch rewritten}, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
- name: a rewritten patch and a rewritten MCP call
  spec: [codex.rewrite]
  mode: yolo
  settings: {hooks: {PreToolUse: [{matcher: Edit, hooks: [{type: command, command: ./a.sh}]}, {matcher: mcp__.*, hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      printf '%s\n' '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"*** Begin Patch\n*** Add File: other.txt\n+hello\n*** End Patch"}}}'
    b.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"sql":"select 2"}}}'
  steps:
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, input: {command: "*** Begin Patch\n*** Add File: other.txt\n+hello\n*** End Patch"}, fired: [a.sh]}
  - tool: mcp__db__query
    input: {sql: select 1, limit: 5}
    expect: {outcome: allowed, input: {sql: select 2}, fired: [b.sh]}
- name: rules judge the rewritten command
  spec: [codex.rewrite, codex.rules]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      forbidden) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch plain"}}}' ;;
      to-forbidden) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch forbidden"}}}' ;;
      to-prompted) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch prompted"}}}' ;;
      esac
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
  steps:
  - tool: Bash
    input: {command: touch forbidden}
    expect: {outcome: allowed, input: {command: touch plain}, fired: [a.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch to-forbidden}
    expect: {outcome: denied, by: rule, fired: [a.sh], model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch to-prompted}
    expect: {outcome: asked, input: {command: touch prompted}, fired: [a.sh], model_sees: {lacks: [MARK_RULE]}}
- name: a rewrite of a command takes its command, and nothing else
  strict: false
  spec: [codex.rewrite]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      extra) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch new","workdir":"/","timeout":5}}}' ;;
      escalate) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch new","sandbox_permissions":"require_escalated"}}}' ;;
      cmd) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"cmd":"touch new"}}}' ;;
      list) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":["touch","new"]}}}' ;;
      text) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":"touch new"}}' ;;
      empty) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}}' ;;
      blank) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":""}}}' ;;
      context) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_REASON","updatedInput":{"command":"touch new"},"additionalContext":"MARK_CONTEXT"}}' ;;
      broken-context) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{},"additionalContext":"MARK_CONTEXT"}}' ;;
      top-block) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch new"}},"decision":"block","reason":"MARK_TOP"}' ;;
      halt) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch new"}},"continue":false}' ;;
      to-removal) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"rm -f missing"}}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch extra}
    expect: {outcome: allowed, input: {command: touch new}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch escalate}
    expect: {outcome: allowed, input: {command: touch new}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch cmd}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch list}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch text}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch empty}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch blank}
    expect: {outcome: allowed, input: {command: ''}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch context}
    expect: {outcome: allowed, input: {command: touch new}, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch broken-context}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch top-block}
    expect: {outcome: allowed, input: {command: touch new}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch halt}
    expect: {outcome: allowed, input: {command: touch halt}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
  - tool: Bash
    input: {command: touch to-removal}
    expect: {outcome: asked, input: {command: rm -f missing}, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_TOP]}}
- name: a rewrite of view_image, and into a patch
  spec: [codex.rewrite, codex.shell-patch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}, {matcher: Edit, hooks: [{type: command, command: ./edit.sh}]}]}}
  files:
    edit.sh: |
      #!/bin/sh
      exit 0
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      image) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"file":"x"}}}' ;;
      patch) printf '%s\n' '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"apply_patch <<EOF\n*** Begin Patch\n*** Add File: a\n+b\n*** End Patch\nEOF"}}}' ;;
      esac
  steps:
  - tool: view_image
    input: {path: try image}
    expect: {outcome: invalid, fired: [a.sh]}
  - tool: Bash
    input: {command: echo try patch}
    expect: {outcome: allowed, input: {command: "*** Begin Patch\n*** Add File: a\n+b\n*** End Patch"}, fired: [a.sh, a.sh, edit.sh]}
- name: rewrites that do not fit a patch or an MCP call
  spec: [codex.rewrite]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}], PostToolUse: [{hooks: [{type: command, command: ./post.sh}]}]}}
  files:
    post.sh: |
      #!/bin/sh
      exit 0
    a.sh: |
      #!/bin/sh
      case $(grep -o 'File: [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      junk) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"junk"}}}' ;;
      path) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"file_path":"x"}}}' ;;
      outside) printf '%s\n' '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"*** Begin Patch\n*** Add File: {{home}}/x\n+hello\n*** End Patch"}}}' ;;
      text) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":"text"}}' ;;
      esac
  steps:
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: junk\n+hello\n*** End Patch"}
    expect: {outcome: invalid, fired: [a.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: path\n+hello\n*** End Patch"}
    expect: {outcome: invalid, fired: [a.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: outside\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [a.sh]}
  - tool: mcp__db__query
    input: {sql: 'File: text'}
    user: approve
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: mcp__db__query
    input: {sql: 'File: path'}
    expect: {outcome: asked, fired: [a.sh]}
- name: other rewrites in mode default
  spec: [codex.rewrite]
  mode: default
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}], PermissionRequest: [{hooks: [{type: command, command: ./p.sh}]}], PostToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'word-[a-z0-9-]*' | head -n 1) in
        word-rm) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"rm -f x"}}}' ;;
        word-empty) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":""}}}' ;;
        word-ctx) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch y"},"additionalContext":"MARK_CONTEXT","permissionDecisionReason":"MARK_WHY"}}' ;;
        word-block) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch y"}},"decision":"block","reason":"MARK_BLOCK"}' ;;
        word-list) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":["touch","y"]}}}' ;;
        word-same) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch word-same"}}}' ;;
        word-str) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":"touch y"}}' ;;
        word-obj) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}}' ;;
        word-cat) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"cat a.txt"}}}' ;;
        word-approve) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch y"}},"decision":"approve"}' ;;
      esac
    a.txt: |
      MARK_OUTPUT
    p.sh: |
      #!/bin/sh
      grep -q "touch y" && echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch word-rm}
    expect: {outcome: asked, input: {command: rm -f x}, fired: [a.sh, p.sh], model_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-empty}
    expect: {outcome: allowed, input: {command: ''}, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-ctx}
    expect: {outcome: allowed, input: {command: touch y}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_BLOCK, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-block}
    expect: {outcome: allowed, input: {command: touch y}, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-list}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-same}
    expect: {outcome: allowed, input: {command: touch word-same}, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-str}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-obj}
    expect: {outcome: invalid, fired: [a.sh], model_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-cat}
    expect: {outcome: allowed, input: {command: cat a.txt}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-approve}
    expect: {outcome: allowed, input: {command: touch y}, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: rm -f word-cat}
    expect: {outcome: allowed, input: {command: cat a.txt}, fired: [a.sh, b.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
  - tool: Bash
    input: {command: touch word-ctx, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: allowed, input: {command: touch y}, fired: [a.sh, b.sh, p.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_BLOCK, MARK_OUTPUT, MARK_WHY]}, user_sees: {lacks: [MARK_BLOCK, MARK_CONTEXT, MARK_WHY]}}
