# The clause input.replaces of specs/answers.md.
runtime: claude-code
spec: [input.replaces]
observed: 2.1.358
settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
cases:
- name: rewrite to a harmless command with no decision
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new, description: make it}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite to a writing command with no decision
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, input: {command: touch new}, fired: [hook.sh]}
- name: rewrite into a deny rule with no decision
  settings:
    permissions: {deny: [Bash(touch *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: rewrite out of a deny rule with no decision
  settings:
    permissions: {deny: [Bash(touch *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite with exit 1
  spec: [input.replaces, exit.json-decides]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "pwd"}}}'
      exit 1
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
