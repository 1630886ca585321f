# What the exit code of a PreToolUse handler does to the call.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
hook: sh "{{project}}"/hook.sh
cases:
- name: a silent exit 0 lets the call run
  spec: [exit.silence-is-no-decision]
  files: {hook.sh: exit 0}
  steps: &runs
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: allowed, fired: [hook.sh]}

- name: exit 2 blocks the call
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      echo no >&2
      exit 2
  steps: &blocked
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [hook.sh]}

- name: exit 2 blocks with no message
  spec: [exit.two-outranks-json]
  files: {hook.sh: exit 2}
  steps: *blocked

- name: exit 2 outranks an allow
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
      echo no >&2
      exit 2
  steps: *blocked

- name: the stderr of exit 2 reaches the model
  spec: [exit.two-outranks-json]
  files:
    hook.sh: |
      echo use the staging database >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [use the staging database]}}

- name: exit 1 blocks nothing
  spec: [exit.other-is-no-decision]
  files:
    hook.sh: |
      echo crashed >&2
      exit 1
  steps: *runs

- name: an exit code above 2 blocks nothing
  spec: [exit.other-is-no-decision]
  files:
    hook.sh: |
      echo crashed >&2
      exit 3
  steps: *runs

- name: a missing program blocks nothing
  spec: [exit.cannot-start]
  files: {hook.sh: no-such-program}
  steps: *runs

- name: a denial counts at exit 1
  spec: [exit.json-decides]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
      exit 1
  steps: *blocked

- name: plain text is no decision
  spec: [output.not-json]
  files: {hook.sh: echo deny}
  steps: *runs

- name: a denial on stderr is not read
  spec: [output.stderr]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}' >&2
  steps: *runs
