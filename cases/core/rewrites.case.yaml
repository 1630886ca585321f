# A PreToolUse handler that changes the input of a call.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
hook: sh "{{project}}"/hook.sh
cases:
- name: updatedInput beside an allow replaces the input
  spec: [input.replaces]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "touch rewritten"}}}'
  steps: &rewritten
  - tool: Bash
    input: {command: touch ran}
    expect: {input: {command: touch rewritten}}

- name: updatedInput needs no decision
  spec: [input.replaces]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch rewritten"}}}'
  steps: *rewritten

- name: updatedInput is not merged into the old input
  spec: [input.invalid]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"description": "No command"}}}'
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [hook.sh]}
