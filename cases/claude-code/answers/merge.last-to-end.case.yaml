# The clause merge.last-to-end of specs/answers.md.
runtime: claude-code
spec: [merge.last-to-end]
observed: 2.1.358
settings:
  hooks:
    PreToolUse:
    - hooks:
      - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}
      - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}
cases:
- name: an ask, then an allow that rewrites
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo two"}, "permissionDecision": "allow"}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, input: {command: pwd}, fired: [one.sh, two.sh]}
- name: an allow that rewrites, then an ask
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo one"}, "permissionDecision": "allow"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, input: {command: echo one}, fired: [one.sh, two.sh]}
- name: an allow that rewrites, then a bare rewrite
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo one"}, "permissionDecision": "allow"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch two"}}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, input: {command: touch two}, fired: [one.sh, two.sh]}
- name: an ask that rewrites, then a bare rewrite
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo one"}, "permissionDecision": "ask"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo two"}}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, input: {command: echo two}, fired: [one.sh, two.sh]}
- name: a denial with a reason, then one without
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
    two.sh: |
      sleep 1
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_REASON]}}
- name: two denials, the first is slower
  files:
    one.sh: |
      sleep 0.7
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_ONE], lacks: [MARK_TWO]}}
- name: two denials, the second is slower
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      sleep 0.7
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
- name: two rewrites, the first is slower
  spec: [merge.last-to-end, input.replaces]
  files:
    one.sh: |
      sleep 0.7
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "echo one"}}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "echo two"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, input: {command: echo one}, fired: [one.sh, two.sh]}
- name: two rewrites, the second is slower
  spec: [merge.last-to-end, input.replaces]
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "echo one"}}}'
      exit 0
    two.sh: |
      sleep 0.7
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "echo two"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, input: {command: echo two}, fired: [one.sh, two.sh]}
- name: a rewrite beside a slower plain allow
  spec: [merge.last-to-end, input.replaces]
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "echo one"}}}'
      exit 0
    two.sh: |
      sleep 0.7
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "ok"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, input: {command: echo one}, fired: [one.sh, two.sh]}
