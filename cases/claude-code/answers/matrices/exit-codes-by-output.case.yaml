# Each exit code of a PreToolUse hook against each kind of output.
runtime: claude-code
observed: 2.1.358
settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
cases:
- name: exit 0 with nothing
  spec: [exit.silence-is-no-decision]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 1 with nothing
  strict: false
  spec: [exit.other-is-no-decision]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 1
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 2 with nothing
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
- name: exit 0 with plain text
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: exit 1 with plain text
  strict: false
  spec: [exit.other-is-no-decision, output.not-json]
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: exit 2 with plain text
  spec: [exit.two-outranks-json, output.not-json]
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_STDOUT]}}
- name: exit 0 with allow
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with allow
  spec: [exit.json-decides]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with allow
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with deny
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 1 with deny
  spec: [exit.json-decides]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 2 with deny
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 0 with ask
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with ask
  spec: [exit.json-decides]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with ask
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with defer
  spec: [loop.defer]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: deferred, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: exit 1 with defer
  spec: [loop.defer]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: deferred, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: exit 2 with defer
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with deny with no reason
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 1 with deny with no reason
  spec: [exit.json-decides]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 2 with deny with no reason
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 0 with legacy block
  spec: [output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 1 with legacy block
  spec: [output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 2 with legacy block
  spec: [exit.two-outranks-json, output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 0 with legacy approve
  spec: [output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "approve", "reason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with legacy approve
  spec: [output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "approve", "reason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with legacy approve
  spec: [exit.two-outranks-json, output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "approve", "reason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with top-level decision deny
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with top-level decision deny
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with top-level decision deny
  spec: [exit.two-outranks-json, output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "deny", "reason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with top-level permissionDecision
  strict: false
  spec: [output.misplaced-field]
  files:
    hook.sh: |
      printf '%s\n' '{"permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with top-level permissionDecision
  strict: false
  spec: [output.misplaced-field]
  files:
    hook.sh: |
      printf '%s\n' '{"permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with top-level permissionDecision
  spec: [exit.two-outranks-json, output.misplaced-field]
  files:
    hook.sh: |
      printf '%s\n' '{"permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with deny without hookEventName
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"permissionDecision": "deny"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 1 with deny without hookEventName
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"permissionDecision": "deny"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 2 with deny without hookEventName
  spec: [exit.two-outranks-json, output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"permissionDecision": "deny"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
- name: exit 0 with deny for the wrong event
  strict: false
  spec: [output.wrong-event]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "permissionDecision": "deny"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 1 with deny for the wrong event
  strict: false
  spec: [output.wrong-event]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "permissionDecision": "deny"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 2 with deny for the wrong event
  strict: false
  spec: [exit.two-outranks-json, output.wrong-event]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "permissionDecision": "deny"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 0 with permissionDecision block
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "block", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with permissionDecision block
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "block", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with permissionDecision block
  spec: [exit.two-outranks-json, output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "block", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with permissionDecision DENY
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "DENY", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with permissionDecision DENY
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "DENY", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with permissionDecision DENY
  spec: [exit.two-outranks-json, output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "DENY", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with truncated JSON
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with truncated JSON
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with truncated JSON
  spec: [exit.two-outranks-json, output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with text before a deny
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' 'checking
      {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with text before a deny
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' 'checking
      {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with text before a deny
  spec: [exit.two-outranks-json, output.not-json]
  files:
    hook.sh: |
      printf '%s\n' 'checking
      {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with text after a deny
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}
      bye'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with text after a deny
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}
      bye'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with text after a deny
  spec: [exit.two-outranks-json, output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}
      bye'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with two JSON objects
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '{}
      {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with two JSON objects
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '{}
      {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with two JSON objects
  spec: [exit.two-outranks-json, output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '{}
      {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with blank lines before a deny
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 1 with blank lines before a deny
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 2 with blank lines before a deny
  spec: [exit.two-outranks-json, output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 0 with deny inside an array
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '[{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}]'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 1 with deny inside an array
  strict: false
  spec: [output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '[{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}]'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON, MARK_STDERR]}}
- name: exit 2 with deny inside an array
  spec: [exit.two-outranks-json, output.not-json]
  files:
    hook.sh: |
      printf '%s\n' '[{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}]'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: exit 0 with empty object
  spec: [exit.silence-is-no-decision]
  files:
    hook.sh: |
      printf '%s\n' '{}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 1 with empty object
  spec: [exit.silence-is-no-decision]
  files:
    hook.sh: |
      printf '%s\n' '{}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 2 with empty object
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      printf '%s\n' '{}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
- name: exit 0 with continue false
  spec: [loop.continue-false]
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: exit 1 with continue false
  spec: [loop.continue-false]
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: exit 2 with continue false
  spec: [exit.two-outranks-json, loop.continue-false]
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: exit 0 with context only
  spec: [output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_CONTEXT"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_STDERR]}}
- name: exit 1 with context only
  spec: [output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_CONTEXT"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_STDERR]}}
- name: exit 2 with context only
  spec: [exit.two-outranks-json, output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_CONTEXT"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT, MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT, MARK_STDERR]}}
- name: exit 0 with deny with context
  spec: [output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON", "additionalContext": "MARK_CONTEXT"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_CONTEXT, MARK_REASON], lacks: [MARK_STDERR]}
  - tool: Bash
    input: {command: touch new}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_CONTEXT, MARK_REASON], lacks: [MARK_STDERR]}
- name: exit 1 with deny with context
  spec: [output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON", "additionalContext": "MARK_CONTEXT"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_CONTEXT, MARK_REASON], lacks: [MARK_STDERR]}
  - tool: Bash
    input: {command: touch new}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_CONTEXT, MARK_REASON], lacks: [MARK_STDERR]}
- name: exit 2 with deny with context
  spec: [exit.two-outranks-json, output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON", "additionalContext": "MARK_CONTEXT"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_CONTEXT, MARK_REASON], lacks: [MARK_STDERR]}
  - tool: Bash
    input: {command: touch new}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_CONTEXT, MARK_REASON], lacks: [MARK_STDERR]}
- name: exit 0 with system message
  spec: [output.system-message]
  files:
    hook.sh: |
      printf '%s\n' '{"systemMessage": "MARK_SYSTEM"}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_SYSTEM]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_SYSTEM]}}
- name: exit 1 with system message
  spec: [output.system-message]
  files:
    hook.sh: |
      printf '%s\n' '{"systemMessage": "MARK_SYSTEM"}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_SYSTEM]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_SYSTEM]}}
- name: exit 2 with system message
  spec: [exit.two-outranks-json, output.system-message]
  files:
    hook.sh: |
      printf '%s\n' '{"systemMessage": "MARK_SYSTEM"}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_SYSTEM]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_SYSTEM]}}
- name: exit 0 with deny with an unknown field
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "extra": 1}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 1 with deny with an unknown field
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "extra": 1}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 2 with deny with an unknown field
  spec: [exit.two-outranks-json, output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}, "extra": 1}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 0 with deny with a null reason
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": null}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 1 with deny with a null reason
  strict: false
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": null}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: exit 2 with deny with a null reason
  spec: [exit.two-outranks-json, output.invalid-shape]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": null}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
- name: exit 0 with legacy block beside a nested allow
  spec: [output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_LEGACY", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}
- name: exit 1 with legacy block beside a nested allow
  spec: [output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_LEGACY", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}
- name: exit 2 with legacy block beside a nested allow
  spec: [exit.two-outranks-json, output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_LEGACY", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}
  - tool: Bash
    input: {command: touch new}
    expect:
      outcome: denied
      by: hook
      fired: [hook.sh]
      model_sees: {contains: [MARK_LEGACY], lacks: [MARK_REASON, MARK_STDERR]}
- name: exit 0 with legacy approve beside a nested deny
  spec: [output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "approve", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 1 with legacy approve beside a nested deny
  spec: [output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "approve", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 2 with legacy approve beside a nested deny
  spec: [exit.two-outranks-json, output.legacy-decision]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "approve", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_STDERR]}}
- name: exit 0 with allow with continue false
  spec: [loop.continue-false]
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: exit 1 with allow with continue false
  spec: [loop.continue-false]
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: exit 2 with allow with continue false
  spec: [exit.two-outranks-json, loop.continue-false]
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
