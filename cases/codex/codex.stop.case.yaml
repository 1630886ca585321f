# The clause codex.stop of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: Stop exit codes
  strict: false
  spec: [codex.stop, codex.exit-code]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      text) echo MARK_STDOUT ;;
      one) echo MARK_STDERR >&2; exit 1 ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      silent-two) exit 2 ;;
      esac
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: try text
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: try one
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: try two
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_STDOUT]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_STDOUT]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: try silent-two
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: Stop answers
  strict: false
  spec: [codex.stop]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      no-reason) echo '{"decision":"block"}' ;;
      approve) echo '{"decision":"approve"}' ;;
      stop) echo '{"decision":"block","reason":"MARK_REASON","continue":false,"stopReason":"MARK_STOP"}' ;;
      context) echo '{"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"MARK_CONTEXT"},"decision":"block","reason":"MARK_REASON"}' ;;
      esac
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - say: try block
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_STOP]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_STOP]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - say: try no-reason
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - say: try approve
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - say: try stop
    expect: {outcome: allowed, fired: [a.sh], user_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - say: try context
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
- name: a Stop hook that blocks twelve times
  spec: [codex.stop]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q Again || exit 0
      echo more >&2
      exit 2
  steps:
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Last.
    expect: {outcome: allowed, fired: [a.sh]}
- name: continue false beats another Stop hook's block
  spec: [codex.stop, codex.together]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
    b.sh: |
      #!/bin/sh
      echo '{"continue":false}'
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [a.sh, b.sh], user_sees: {contains: [MARK_STDERR]}}
- name: Stop answers beside the common fields
  strict: false
  spec: [codex.stop]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      suppress) echo '{"decision":"block","reason":"MARK_REASON","suppressOutput":true,"systemMessage":"MARK_MESSAGE"}' ;;
      stop-reason) echo '{"decision":"block","reason":"MARK_REASON","stopReason":"MARK_STOP"}' ;;
      blank) echo '{"decision":"block","reason":" ","systemMessage":"MARK_MESSAGE"}' ;;
      stray) echo '{"reason":"MARK_REASON","systemMessage":"MARK_MESSAGE"}' ;;
      unknown) echo '{"decision":"block","reason":"MARK_REASON","ok":false,"systemMessage":"MARK_MESSAGE"}' ;;
      null) echo '{"decision":"block","reason":"MARK_REASON","hookSpecificOutput":null}' ;;
      halt) echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_MESSAGE"}' ;;
      esac
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - say: try suppress
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_MESSAGE, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE, MARK_REASON], lacks: [MARK_STOP]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - say: try stop-reason
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_MESSAGE, MARK_STOP]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_MESSAGE, MARK_STOP]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - say: try blank
    expect: {outcome: allowed, fired: [a.sh], user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_REASON, MARK_STOP]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - say: try stray
    expect: {outcome: allowed, fired: [a.sh], user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_REASON, MARK_STOP]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - say: try unknown
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - say: try null
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - say: try halt
    expect: {outcome: allowed, fired: [a.sh], user_sees: {contains: [MARK_MESSAGE, MARK_STOP], lacks: [MARK_REASON]}}
- name: stop_hook_active lasts through a call, until the next prompt
  spec: [codex.stop]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo MARK_A >&2; exit 2
    b.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo MARK_B >&2; exit 2
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_A, MARK_B]}}
  - say: One.
    expect: {outcome: denied, fired: [a.sh, b.sh], model_sees: {contains: [MARK_A, MARK_B]}, user_sees: {contains: [MARK_A, MARK_B]}}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_A, MARK_B]}}
  - say: Two.
    expect: {outcome: allowed, fired: [a.sh, b.sh], user_sees: {lacks: [MARK_A, MARK_B]}}
  - prompt: Go on.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_A, MARK_B]}}
  - say: Three.
    expect: {outcome: denied, fired: [a.sh, b.sh], model_sees: {contains: [MARK_A, MARK_B]}, user_sees: {contains: [MARK_A, MARK_B]}}
  - say: Four.
    expect: {outcome: allowed, fired: [a.sh, b.sh], user_sees: {lacks: [MARK_A, MARK_B]}}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: skipped}
- name: a Stop block after the last call of a turn
  spec: [codex.stop]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh}]}], UserPromptSubmit: [{hooks: [{type: command, command: ./u.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' || { echo MARK_AGAIN >&2; exit 2; }
    u.sh: |
      #!/bin/sh
      echo MARK_PROMPT
  steps:
  - prompt: One.
    expect: {outcome: allowed, fired: [u.sh], model_sees: {contains: [MARK_PROMPT], lacks: [MARK_AGAIN]}, user_sees: {lacks: [MARK_AGAIN, MARK_PROMPT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_AGAIN, MARK_PROMPT]}}
  - prompt: Two.
    expect: {outcome: allowed, fired: [u.sh], model_sees: {contains: [MARK_PROMPT], lacks: [MARK_AGAIN]}, user_sees: {lacks: [MARK_AGAIN, MARK_PROMPT]}}
  - say: Done.
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_AGAIN], lacks: [MARK_PROMPT]}, user_sees: {contains: [MARK_AGAIN], lacks: [MARK_PROMPT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_AGAIN, MARK_PROMPT]}}
