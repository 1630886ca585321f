# The clause codex.together of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: two denials, of which the first is slower
  spec: [codex.together]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      sleep 0.5
      echo MARK_FIRST >&2
      exit 2
    b.sh: |
      #!/bin/sh
      echo MARK_SECOND >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_SECOND]}, user_sees: {contains: [MARK_FIRST, MARK_SECOND]}}
- name: hooks start together
  spec: [codex.together]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      sleep 1
      test -e flag && { echo MARK_TOGETHER >&2; exit 2; }
      exit 0
    b.sh: |
      #!/bin/sh
      touch flag
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_TOGETHER]}, user_sees: {contains: [MARK_TOGETHER]}}
- name: the same command three times
  spec: [codex.together]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}, {matcher: Bash, hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, a.sh, a.sh]}
- name: two rewrites, with either hook the slower
  spec: [codex.together, codex.rewrite]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q slow-a && sleep 1
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch from-a"}}}'
    b.sh: |
      #!/bin/sh
      grep -q slow-b && sleep 1
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch from-b"}}}'
  steps:
  - tool: Bash
    input: {command: touch slow-a}
    expect: {outcome: allowed, input: {command: touch from-a}, fired: [a.sh, b.sh]}
  - tool: Bash
    input: {command: touch slow-b}
    expect: {outcome: allowed, input: {command: touch from-b}, fired: [a.sh, b.sh]}
- name: a denial beside a rewrite, and a failure beside context
  strict: false
  spec: [codex.together]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}, {type: command, command: ./c.sh}, {type: command, command: ./d.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch new"},"additionalContext":"MARK_REWRITER"}}'
    b.sh: |
      #!/bin/sh
      grep -q 'touch x' || exit 0
      echo MARK_STDERR >&2; exit 2
    c.sh: |
      #!/bin/sh
      exit 1
    d.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"}}'
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh, c.sh, d.sh], model_sees: {contains: [MARK_CONTEXT, MARK_REWRITER, MARK_STDERR]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_REWRITER]}}
  - tool: Bash
    input: {command: touch y, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, input: {command: touch new}, fired: [a.sh, b.sh, c.sh, d.sh], model_sees: {contains: [MARK_CONTEXT, MARK_REWRITER], lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REWRITER, MARK_STDERR]}}
- name: each call of a batch is judged by itself
  spec: [codex.together, codex.pre-tool-use]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q guarded || exit 0
      echo MARK_STDERR >&2; exit 2
  steps:
  - calls:
    - tool: Bash
      input: {command: touch one}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: touch guarded}
      expect: {outcome: denied, by: hook}
    - tool: Bash
      input: {command: touch three, sandbox_permissions: require_escalated, justification: It needs more access}
      expect: {outcome: asked}
    - tool: apply_patch
      input: {command: "*** Begin Patch\n*** Add File: four\n+hello\n*** End Patch"}
      expect: {outcome: allowed}
    expect: {fired: [a.sh, a.sh, a.sh, a.sh], model_sees: {contains: [MARK_STDERR]}}
