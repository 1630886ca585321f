# The clause codex.session-start of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: SessionStart output
  strict: false
  spec: [codex.session-start]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}, {type: command, command: ./c.sh}, {type: command, command: ./d.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDOUT
    b.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_CONTEXT"},"systemMessage":"MARK_MESSAGE"}'
    c.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
    d.sh: |
      #!/bin/sh
      echo '[info] MARK_BRACKET'
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [a.sh, b.sh, c.sh, d.sh], model_sees: {contains: [MARK_CONTEXT, MARK_STDOUT], lacks: [MARK_BRACKET, MARK_MESSAGE, MARK_STDERR]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_BRACKET, MARK_CONTEXT, MARK_STDERR, MARK_STDOUT]}}
  - prompt: And again.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_BRACKET, MARK_CONTEXT, MARK_MESSAGE, MARK_STDERR, MARK_STDOUT]}}
- name: SessionStart continue false
  spec: [codex.session-start]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: ./a.sh}]}], UserPromptSubmit: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"continue":false,"stopReason":"MARK_STOP"}'
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - prompt: Go on.
    expect: {outcome: denied, fired: [a.sh], user_sees: {contains: [MARK_STOP]}}
  - prompt: And again.
    expect: {outcome: allowed, fired: [b.sh], model_sees: {lacks: [MARK_STOP]}, user_sees: {lacks: [MARK_STOP]}}
- name: the context of a stopped SessionStart waits for the next prompt
  strict: false
  spec: [codex.session-start]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}, {type: command, command: ./c.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_CONTEXT"},"continue":false}'
    b.sh: |
      #!/bin/sh
      echo MARK_STDOUT
    c.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_VOID"},"decision":"block","reason":"MARK_REASON"}'
  steps:
  - prompt: One.
    expect: {outcome: denied, fired: [a.sh, b.sh, c.sh], user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT, MARK_VOID]}}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: skipped}
  - prompt: Two.
    expect: {outcome: allowed, fired: [], model_sees: {contains: [MARK_CONTEXT, MARK_STDOUT], lacks: [MARK_REASON, MARK_VOID]}}
- name: the context of SessionStart and of a second hook outlasts a blocked prompt
  spec: [codex.session-start, codex.prompt]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: ./a.sh}]}], UserPromptSubmit: [{hooks: [{type: command, command: ./b.sh}, {type: command, command: ./c.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_START
    b.sh: |
      #!/bin/sh
      grep -q Refuse || exit 0
      echo MARK_STDERR >&2; exit 2
    c.sh: |
      #!/bin/sh
      grep -q Refuse && echo MARK_OTHER
      exit 0
  steps:
  - prompt: Refuse.
    expect: {outcome: denied, fired: [a.sh, b.sh, c.sh], user_sees: {contains: [MARK_STDERR], lacks: [MARK_OTHER, MARK_START]}}
  - prompt: Two.
    expect: {outcome: allowed, fired: [b.sh, c.sh], model_sees: {contains: [MARK_OTHER, MARK_START], lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_OTHER, MARK_START, MARK_STDERR]}}
- name: SessionStart with a block
  strict: false
  spec: [codex.session-start]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: ./s.sh}]}]}}
  files:
    s.sh: |
      #!/bin/sh
      echo '{"decision":"block","reason":"MARK_A"}'
  steps:
  - prompt: One.
    expect: {outcome: allowed, fired: [s.sh], model_sees: {lacks: [MARK_A]}, user_sees: {lacks: [MARK_A]}}
  - prompt: Two.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_A]}}
- name: SessionStart with text before JSON
  strict: false
  spec: [codex.session-start]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: ./s.sh}]}]}}
  files:
    s.sh: |
      #!/bin/sh
      echo MARK_B; echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_A"}}'
  steps:
  - prompt: One.
    expect: {outcome: allowed, fired: [s.sh], model_sees: {contains: [MARK_A, MARK_B]}, user_sees: {lacks: [MARK_A, MARK_B]}}
  - prompt: Two.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_A, MARK_B]}}
