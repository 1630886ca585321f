# The clause codex.model-request of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: exit 2 does not stop a request
  spec: [codex.model-request]
  settings: {hooks: {PreModelRequest: [{hooks: [{type: command, command: ./a.sh}]}], PostModelRequest: [{matcher: nothing, hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
    b.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {contains: [MARK_STDERR]}}
  - say: Done.
    expect: {outcome: allowed, fired: [b.sh], user_sees: {contains: [MARK_STDERR]}}
  - prompt: Again.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {contains: [MARK_STDERR]}}
- name: the answer of a model request hook is not read
  spec: [codex.model-request]
  settings: {hooks: {PreModelRequest: [{hooks: [{type: command, command: ./a.sh}]}], PostModelRequest: [{matcher: sampling, hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_MESSAGE"}'
    b.sh: |
      #!/bin/sh
      echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_MESSAGE"}'
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_STOP]}, user_sees: {lacks: [MARK_MESSAGE, MARK_STOP]}}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_STOP]}, user_sees: {lacks: [MARK_MESSAGE, MARK_STOP]}}
  - say: Done.
    expect: {outcome: allowed, fired: [b.sh], user_sees: {lacks: [MARK_MESSAGE, MARK_STOP]}}
  - prompt: Again.
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_MESSAGE, MARK_STOP]}, user_sees: {lacks: [MARK_MESSAGE, MARK_STOP]}}
- name: model request hooks show stderr when they fail
  spec: [codex.model-request]
  settings: {hooks: {PreModelRequest: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}], PostModelRequest: [{matcher: (, hooks: [{type: command, command: ./c.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_ONE >&2; exit 1
    b.sh: |
      #!/bin/sh
      echo MARK_STDOUT; echo MARK_ZERO >&2
    c.sh: |
      #!/bin/sh
      exit 0
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_ONE, MARK_STDOUT, MARK_ZERO]}, user_sees: {contains: [MARK_ONE, MARK_ZERO], lacks: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [a.sh, b.sh, c.sh], model_sees: {lacks: [MARK_ONE, MARK_STDOUT, MARK_ZERO]}, user_sees: {contains: [MARK_ONE, MARK_ZERO], lacks: [MARK_STDOUT]}}
