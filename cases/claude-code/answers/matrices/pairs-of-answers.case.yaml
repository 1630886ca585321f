# Two PreToolUse hooks, with each pair of answers.
runtime: claude-code
spec: [merge.strongest]
observed: 2.1.358
settings:
  hooks:
    PreToolUse:
    - hooks:
      - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}
      - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}
cases:
- name: silent beside silent
  files:
    one.sh: |
      exit 0
    two.sh: |
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [one.sh, two.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: asked, fired: [one.sh, two.sh]}}
- name: silent beside allow
  files:
    one.sh: |
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_TWO]}}
- name: silent beside ask
  files:
    one.sh: |
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_TWO]}}
- name: silent beside defer
  files:
    one.sh: |
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: deferred, fired: [one.sh, two.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: silent beside deny
  files:
    one.sh: |
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO]}}
- name: silent beside exit 2
  files:
    one.sh: |
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO]}}
- name: silent beside exit 1
  strict: false
  files:
    one.sh: |
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_TWO]}}
- name: allow beside allow
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
- name: allow beside ask
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
- name: allow beside defer
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: deferred, fired: [one.sh, two.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: allow beside deny
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
- name: allow beside exit 2
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
- name: allow beside exit 1
  strict: false
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
- name: ask beside ask
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
- name: ask beside defer
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: deferred, fired: [one.sh, two.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: ask beside deny
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
- name: ask beside exit 2
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
- name: ask beside exit 1
  strict: false
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
- name: defer beside defer
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: deferred, fired: [one.sh, two.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: defer beside deny
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
- name: defer beside exit 2
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_TWO], lacks: [MARK_ONE]}}
- name: defer beside exit 1
  strict: false
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 1
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: deferred, fired: [one.sh, two.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: skipped}}
- name: deny beside deny
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}}
- name: deny beside exit 2
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
      exit 0
    two.sh: |
      echo no >&2
      exit 2
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}}
- name: deny beside exit 1
  strict: false
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_ONE], lacks: [MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_ONE], lacks: [MARK_TWO]}}
- name: exit 2 beside exit 2
  files:
    one.sh: |
      echo no >&2
      exit 2
    two.sh: |
      echo no >&2
      exit 2
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}}
  - {tool: Bash, input: {command: touch new}, expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}}
- name: exit 2 beside exit 1
  strict: false
  files:
    one.sh: |
      echo MARK_ONE >&2
      exit 2
    two.sh: |
      echo MARK_TWO >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_ONE], lacks: [MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh], model_sees: {contains: [MARK_ONE], lacks: [MARK_TWO]}}
- name: exit 1 beside exit 1
  strict: false
  files:
    one.sh: |
      echo MARK_ONE >&2
      exit 1
    two.sh: |
      echo MARK_TWO >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {lacks: [MARK_ONE, MARK_TWO]}}
- name: hooks from three scopes all run
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  local_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/three.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "ok"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
    three.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, three.sh, two.sh], model_sees: {contains: [MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, three.sh, two.sh], model_sees: {contains: [MARK_TWO]}}
