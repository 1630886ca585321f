# The clause if.wrapped of specs/filters.md.
runtime: claude-code
spec: [if.wrapped]
observed: 2.1.358
settings:
  hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]}
cases:
- name: a hook with a filter rewrites a wrapped command
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make b"}}}'
  steps:
  - tool: Bash
    input: {command: make a}
    expect: {outcome: allowed, input: {command: make b}, fired: [hook.sh]}
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: asked, input: {command: env make a}, fired: [hook.sh]}
  - tool: Bash
    input: {command: time make a}
    expect: {outcome: asked, input: {command: time make a}, fired: [hook.sh]}
- name: a wrapped command whose hook gives context
  mode: bypassPermissions
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_CONTEXT"}}'
  steps:
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
- name: a wrapped command whose hook gives defer
  mode: bypassPermissions
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer"}}'
  steps:
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Done.
    expect: {outcome: allowed, fired: []}
- name: a wrapped command whose hook gives continue false
  mode: bypassPermissions
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false}'
  steps:
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Done.
    expect: {outcome: skipped}
- name: a wrapped command and the events around it
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
    post.sh: |
      echo MARK_POST >&2; exit 2
  settings:
    hooks:
      PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]
      PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/post.sh, if: Bash(ls *)}]}]
  steps:
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_POST]}}
  - tool: Bash
    input: {command: timeout 5 ls}
    expect: {outcome: allowed, fired: [post.sh], model_sees: {contains: [MARK_POST]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [post.sh], model_sees: {contains: [MARK_POST]}}
