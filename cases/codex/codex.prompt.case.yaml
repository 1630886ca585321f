# The clause codex.prompt of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: UserPromptSubmit exit codes
  strict: false
  spec: [codex.prompt, codex.exit-code]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      text) echo MARK_STDOUT ;;
      one) echo MARK_STDOUT; exit 1 ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      silent-two) exit 2 ;;
      bracket) echo '[info] MARK_STDOUT' ;;
      brace) echo '{ MARK_STDOUT' ;;
      esac
  steps:
  - prompt: try text
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STDOUT], lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: try one
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: try two
    expect: {outcome: denied, fired: [a.sh], user_sees: {contains: [MARK_STDERR], lacks: [MARK_STDOUT]}}
  - prompt: try silent-two
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: try bracket
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - prompt: try brace
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: UserPromptSubmit answers
  strict: false
  spec: [codex.prompt]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      context) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_CONTEXT"}}' ;;
      top) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      no-reason) echo '{"decision":"block"}' ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      stop) echo '{"continue":false,"stopReason":"MARK_STOP"}' ;;
      message) echo '{"systemMessage":"MARK_MESSAGE"}' ;;
      esac
  steps:
  - prompt: try context
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - prompt: try top
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - prompt: try no-reason
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STOP]}}
  - prompt: try block
    expect: {outcome: denied, fired: [a.sh], user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_STOP]}}
  - prompt: try stop
    expect: {outcome: denied, fired: [a.sh], user_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON]}}
  - prompt: try message
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
- name: UserPromptSubmit context beside other fields, and after a block
  strict: false
  spec: [codex.prompt]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      suppress) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_SUPPRESSED"},"suppressOutput":true,"systemMessage":"MARK_MESSAGE"}' ;;
      stray) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_STRAY"},"reason":"MARK_REASON","stopReason":"MARK_STOP"}' ;;
      no-reason) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_VOID"},"decision":"block","systemMessage":"MARK_MESSAGE"}' ;;
      block) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_BLOCKED"},"decision":"block","reason":"MARK_REASON"}' ;;
      halt) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_HALTED"},"continue":false,"stopReason":"MARK_STOP","decision":"block","reason":"MARK_REASON"}' ;;
      next) exit 0 ;;
      halt-no-reason) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_VOID"},"continue":false,"decision":"block"}' ;;
      again) exit 0 ;;
      title) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_VOID","sessionTitle":"x"}}' ;;
      approve) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_VOID"},"decision":"approve"}' ;;
      esac
  steps:
  - prompt: try suppress
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_SUPPRESSED], lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_VOID]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_BLOCKED, MARK_HALTED, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
  - prompt: try stray
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STRAY], lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_SUPPRESSED, MARK_VOID]}, user_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
  - prompt: try no-reason
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_BLOCKED, MARK_HALTED, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
  - prompt: try block
    expect: {outcome: denied, fired: [a.sh], user_sees: {contains: [MARK_REASON], lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
  - prompt: try halt
    expect: {outcome: denied, fired: [a.sh], user_sees: {contains: [MARK_STOP], lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
  - prompt: try next
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_BLOCKED, MARK_HALTED], lacks: [MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}, user_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
  - prompt: try halt-no-reason
    expect: {outcome: denied, fired: [a.sh], user_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
  - prompt: try again
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}, user_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
  - prompt: try title
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}, user_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
  - prompt: try approve
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}, user_sees: {lacks: [MARK_BLOCKED, MARK_HALTED, MARK_MESSAGE, MARK_REASON, MARK_STOP, MARK_STRAY, MARK_SUPPRESSED, MARK_VOID]}}
- name: UserPromptSubmit text that is JSON, or nearly
  strict: false
  spec: [codex.prompt, codex.answer-shape]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      string) echo '"MARK_STDOUT"' ;;
      indented) echo '  { MARK_STDOUT' ;;
      later) echo MARK_STDOUT; echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      bom) printf '\357\273\277{"decision":"block","reason":"MARK_REASON"}' ;;
      empty) echo {} ;;
      stderr) echo MARK_STDERR >&2 ;;
      two) echo MARK_STDOUT; echo MARK_STDERR >&2; exit 2 ;;
      after) exit 0 ;;
      esac
  steps:
  - prompt: try string
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STDOUT], lacks: [MARK_REASON, MARK_STDERR]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - prompt: try indented
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - prompt: try later
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON, MARK_STDOUT], lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - prompt: try bom
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - prompt: try empty
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - prompt: try stderr
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - prompt: try two
    expect: {outcome: denied, fired: [a.sh], user_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON, MARK_STDOUT]}}
  - prompt: try after
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
- name: a prompt that is blank, or looks like a command, is a prompt
  spec: [codex.prompt]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
  steps:
  - prompt: /compact
    expect: {outcome: allowed, fired: [a.sh]}
  - prompt: '!ls'
    expect: {outcome: allowed, fired: [a.sh]}
  - prompt: ' '
    expect: {outcome: allowed, fired: [a.sh]}
- name: a blocked prompt skips its calls
  spec: [codex.prompt]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh}]}], UserPromptSubmit: [{hooks: [{type: command, command: ./u.sh}]}, {hooks: [{type: command, command: ./v.sh}]}], SessionStart: [{hooks: [{type: command, command: ./s.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    s.sh: |
      #!/bin/sh
      echo '{"systemMessage":"MARK_HELLO"}'
    v.sh: |
      #!/bin/sh
      echo MARK_SECOND
    u.sh: |
      #!/bin/sh
      case $(grep -o 'word-[a-z0-9-]*' | head -n 1) in
        word-no) echo '{"decision":"block","reason":"MARK_NO"}' ;;
        word-halt) echo '{"continue":false,"stopReason":"MARK_HALT"}' ;;
      esac
  steps:
  - prompt: word-no
    expect: {outcome: denied, fired: [s.sh, u.sh, v.sh], user_sees: {contains: [MARK_HELLO, MARK_NO], lacks: [MARK_HALT, MARK_SECOND]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: skipped}
  - say: Done.
    expect: {outcome: skipped}
  - prompt: word-halt
    expect: {outcome: denied, fired: [u.sh, v.sh], user_sees: {contains: [MARK_HALT], lacks: [MARK_HELLO, MARK_NO, MARK_SECOND]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: skipped}
  - prompt: word-yes
    expect: {outcome: allowed, fired: [u.sh, v.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_HALT, MARK_HELLO, MARK_NO]}, user_sees: {lacks: [MARK_HALT, MARK_HELLO, MARK_NO, MARK_SECOND]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_HALT, MARK_HELLO, MARK_NO, MARK_SECOND]}}
  - say: x
    expect: {outcome: allowed, fired: [a.sh], user_sees: {lacks: [MARK_HALT, MARK_HELLO, MARK_NO, MARK_SECOND]}}
