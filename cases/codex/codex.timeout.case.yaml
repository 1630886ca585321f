# The clause codex.timeout of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: a timeout lets the call run, even after a denial was printed
  spec: [codex.timeout]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, timeout: 1}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'
      sleep 5
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}, user_sees: {lacks: [MARK_REASON]}}
- name: timeout is in seconds, and 0 is not unlimited
  spec: [codex.timeout]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: ./a.sh, timeout: 10}]}, {matcher: Edit, hooks: [{type: command, command: ./b.sh, timeout: 0}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      sleep 2
      echo MARK_STDERR >&2; exit 2
    b.sh: |
      #!/bin/sh
      sleep 3
      echo MARK_STDERR >&2; exit 2
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR]}, user_sees: {contains: [MARK_STDERR]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [b.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
- name: a child that keeps the output open costs the denial
  spec: [codex.timeout]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, timeout: 2}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      child) sleep 6 & echo MARK_STDERR >&2; exit 2 ;;
      detached) sleep 6 >/dev/null 2>&1 & echo MARK_STDERR >&2; exit 2 ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch child}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch detached}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR]}, user_sees: {contains: [MARK_STDERR]}}
