# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: silent beside silent
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      exit 0
    two.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [one.sh, two.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [one.sh, two.sh]}
- name: silent beside allow
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: deferred, fired: [one.sh, two.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: skipped}
- name: silent beside deny
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: deferred, fired: [one.sh, two.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: skipped}
- name: allow beside deny
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: deferred, fired: [one.sh, two.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: skipped}
- name: ask beside deny
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: deferred, fired: [one.sh, two.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: skipped}
- name: defer beside deny
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_ONE"}}'
      exit 0
    two.sh: |
      echo MARK_TWO >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: deferred, fired: [one.sh, two.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: skipped}
- name: deny beside deny
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}
- name: deny beside exit 2
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
      exit 0
    two.sh: |
      echo no >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}
- name: deny beside exit 1
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      echo no >&2
      exit 2
    two.sh: |
      echo no >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}
- name: exit 2 beside exit 1
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.strongest]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
- name: both contexts reach the model
  spec: [output.context]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_ONE"}}'
      exit 0
    two.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_TWO"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {contains: [MARK_ONE, MARK_TWO]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [one.sh, two.sh], model_sees: {contains: [MARK_ONE, MARK_TWO]}}
- name: two denials, the first is slower
  spec: [merge.last-to-end]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  spec: [merge.last-to-end]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
- name: the same handler twice in a group
  spec: [merge.repeats]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: the same handler in user and project settings
  spec: [merge.repeats]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: the same command with two if filters
  spec: [merge.repeats]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash}]}]}}
  files:
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh, hook.sh]}
- name: hooks from three scopes all run
  spec: [merge.strongest]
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
- name: defer in a batch of calls
  spec: [loop.batch, loop.defer]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_REASON"}}'
      exit 0
  steps:
  - calls:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: deferred}
    - tool: Bash
      input: {command: touch new}
      expect: {outcome: skipped}
    expect: {fired: [hook.sh, hook.sh]}
- name: one denial in a batch of calls
  spec: [loop.batch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *)}]}]}}
  files:
    hook.sh: |
      exit 2
    a.txt: x
  steps:
  - calls:
    - tool: Bash
      input: {command: pwd}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: ls}
      expect: {outcome: denied, by: hook}
    - tool: Read
      input: {file_path: a.txt}
      expect: {outcome: allowed}
    expect: {fired: [hook.sh]}
