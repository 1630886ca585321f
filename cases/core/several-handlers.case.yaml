# Several PreToolUse handlers on one call.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
files:
  allow.sh: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  ask.sh: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "sure?"}}'
  deny.sh: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
  rewrite.sh: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "touch rewritten"}}}'
  context.sh: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "the '"$1"' hint"}}'
  crash.sh: exit 1
  silent.sh: exit 0
  # Each copy waits for the other, and refuses the call if that does not come.
  meet.sh: |
    : >"$0.$1"
    for _ in 1 2 3 4 5 6 7 8 9 10; do [ -e "$0.$2" ] && exit 0; sleep 0.3; done
    echo alone >&2
    exit 2
cases:
- name: a denial beats a later allow
  spec: [merge.strongest]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/deny.sh'}
        - {type: command, command: 'sh "{{project}}"/allow.sh'}
  steps: &blocked
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied}

- name: a denial beats an earlier allow
  spec: [merge.strongest]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/allow.sh'}
        - {type: command, command: 'sh "{{project}}"/deny.sh'}
  steps: *blocked

- name: a denial in a second group counts
  spec: [merge.strongest]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/silent.sh'}
      - hooks:
        - {type: command, command: 'sh "{{project}}"/deny.sh'}
  steps: *blocked

- name: a denial counts beside a handler that crashes
  spec: [merge.strongest]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/crash.sh'}
        - {type: command, command: 'sh "{{project}}"/deny.sh'}
  steps: *blocked

- name: a denial beats a rewrite
  spec: [input.replaces]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/deny.sh'}
        - {type: command, command: 'sh "{{project}}"/rewrite.sh'}
  steps: *blocked

- name: ask beats allow
  spec: [merge.strongest]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/allow.sh'}
        - {type: command, command: 'sh "{{project}}"/ask.sh'}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: asked}

- name: every handler runs, also after a denial
  spec: [merge.strongest]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/deny.sh'}
        - {type: command, command: 'sh "{{project}}"/silent.sh'}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {fired: [deny.sh, silent.sh]}

- name: the context of every handler reaches the model
  spec: [output.context]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/context.sh first'}
        - {type: command, command: 'sh "{{project}}"/context.sh second'}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {model_sees: {contains: [the first hint, the second hint]}}

- name: a repeated command runs once
  spec: [merge.repeats]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/silent.sh'}
      - hooks:
        - {type: command, command: 'sh "{{project}}"/silent.sh'}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {fired: [silent.sh]}

- name: handlers run at the same time
  spec: [merge.last-to-end]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/meet.sh a b'}
        - {type: command, command: 'sh "{{project}}"/meet.sh b a'}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: allowed, fired: [a b, b a]}
