# The clause codex.exit-code of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: exit 0, 1, 2, 3 and 127 with no output
  spec: [codex.exit-code]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | head -n 1 | cut -d- -f2)
      exit "$code"
  steps:
  - tool: Bash
    input: {command: touch exit-0}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: Bash
    input: {command: touch exit-1}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: Bash
    input: {command: touch exit-2}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: Bash
    input: {command: touch exit-3}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: Bash
    input: {command: touch exit-127}
    expect: {outcome: allowed, fired: [a.sh]}
- name: exit 0, 1, 2, 3 and 127 with plain text on stderr
  spec: [codex.exit-code]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | head -n 1 | cut -d- -f2)
      echo MARK_STDERR >&2
      exit "$code"
  steps:
  - tool: Bash
    input: {command: touch exit-0}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch exit-1}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch exit-2}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR]}, user_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch exit-3}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch exit-127}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
- name: exit 0, 1, 2, 3 and 127 with a JSON denial
  spec: [codex.exit-code]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | head -n 1 | cut -d- -f2)
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'
      exit "$code"
  steps:
  - tool: Bash
    input: {command: touch exit-0}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}, user_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch exit-1}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch exit-2}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch exit-3}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch exit-127}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
- name: exit 0, 1, 2, 3 and 127 with JSON context and text on stderr
  spec: [codex.exit-code]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | head -n 1 | cut -d- -f2)
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"}}'
      echo MARK_STDERR >&2
      exit "$code"
  steps:
  - tool: Bash
    input: {command: touch exit-0}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch exit-1}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}, user_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch exit-2}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: touch exit-3}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}, user_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch exit-127}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}, user_sees: {lacks: [MARK_CONTEXT, MARK_STDERR]}}
- name: exit 0, 1, 2, 3 and 127 with only a blank line on stderr
  spec: [codex.exit-code]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      code=$(grep -o 'touch exit-[0-9]*' | head -n 1 | cut -d- -f2)
      echo ' ' >&2
      exit "$code"
  steps:
  - tool: Bash
    input: {command: touch exit-0}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: Bash
    input: {command: touch exit-1}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: Bash
    input: {command: touch exit-2}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: Bash
    input: {command: touch exit-3}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: Bash
    input: {command: touch exit-127}
    expect: {outcome: allowed, fired: [a.sh]}
- name: a hook that dies of a signal decides nothing
  spec: [codex.exit-code]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      term) echo MARK_STDERR >&2; kill -TERM $$ ;;
      kill) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'; kill -KILL $$ ;;
      wrapped) echo MARK_STDERR >&2; exit 258 ;;
      stdout) echo MARK_STDOUT; exit 2 ;;
      json) echo '{"decision":"block","reason":"MARK_STDERR"}' >&2; exit 2 ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch term}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch kill}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch wrapped}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON, MARK_STDOUT]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch stdout}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch json}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON, MARK_STDOUT]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON, MARK_STDOUT]}}
- name: a hook that prints much before it denies
  spec: [codex.exit-code]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'word-[a-z0-9-]*' | head -n 1) in
        word-out) head -c 3000000 /dev/zero | tr '\0' x; echo MARK_OUT >&2; exit 2 ;;
        word-err) head -c 3000000 /dev/zero | tr '\0' x >&2; echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
        word-json) head -c 3000000 /dev/zero | tr '\0' ' '; echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch word-out}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_OUT], lacks: [MARK_REASON]}, user_sees: {contains: [MARK_OUT], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch word-err}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_OUT]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_OUT]}}
  - tool: Bash
    input: {command: touch word-json}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_OUT]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_OUT]}}
