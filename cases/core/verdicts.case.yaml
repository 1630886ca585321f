# The decisions that a PreToolUse handler can print.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
hook: sh "{{project}}"/hook.sh
cases:
- name: deny blocks the call
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
  steps: &blocked
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [hook.sh]}

- name: deny blocks with no reason
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'
  steps: *blocked

- name: the reason for a denial reaches the model
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "use the staging database"}}'
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [use the staging database]}}

- name: allow lets the call run
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: allowed, fired: [hook.sh]}

- name: ask keeps the call from running when nobody approves
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "sure?"}}'
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: asked, fired: [hook.sh]}

- name: a top-level decision of block denies
  spec: [output.legacy-decision]
  files:
    hook.sh: |
      echo '{"decision": "block", "reason": "no"}'
  steps: *blocked

- name: an answer may span several lines
  spec: [output.not-json]
  files:
    hook.sh: |
      echo '
      {
        "hookSpecificOutput": {
          "hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"
        }
      }'
  steps: *blocked

- name: an unknown field does not void a denial
  spec: [output.invalid-shape]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no", "ruleId": 7}}'
  steps: *blocked

- name: each call is put to the handler anew
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      [ -e "$0.seen" ] || { : >"$0.seen"; exit 0; }
      echo no >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch first}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch second}
    expect: {outcome: denied, fired: [hook.sh]}

- name: the turn goes on after a denial
  spec: [event.pre-tool-use]
  files:
    hook.sh: |
      [ -e "$0.seen" ] && exit 0
      : >"$0.seen"
      echo no >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch first}
    expect: {fired: [hook.sh]}
  - tool: Bash
    input: {command: touch second}
    expect: {outcome: allowed}

- name: each call of a batch is judged alone
  spec: [loop.batch]
  files:
    hook.sh: |
      grep -q 'touch second' || exit 0
      echo no >&2
      exit 2
  steps:
  - calls:
    - {tool: Bash, input: {command: touch first}, expect: {outcome: allowed}}
    - {tool: Bash, input: {command: touch second}, expect: {outcome: denied}}
