# A rewritten input under each decision and each kind of rule.
runtime: claude-code
spec: [input.replaces]
observed: 2.1.358
cases:
- name: rewrite to a harmless command with allow
  settings: &settings-1 {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files: &files-1
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new, description: make it}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite to a writing command with allow
  settings: *settings-1
  files: &files-2
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: pwd}, expect: {outcome: allowed, input: {command: touch new}, fired: [hook.sh]}}
- name: rewrite into a deny rule with allow
  settings: &settings-2
    permissions: {deny: [Bash(touch *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-2
  steps:
  - {tool: Bash, input: {command: pwd}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: rewrite out of a deny rule with allow
  settings: *settings-2
  files: *files-1
  steps:
  - {tool: Bash, input: {command: touch new}, expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}}
- name: rewrite into a ask rule with allow
  settings:
    permissions: {ask: [Bash(touch *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-2
  steps:
  - {tool: Bash, input: {command: pwd}, expect: {outcome: asked, input: {command: touch new}, fired: [hook.sh]}}
- name: rewrite out of a ask rule with allow
  settings:
    permissions: {ask: [Bash(touch *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Bash, input: {command: touch new}, expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}}
- name: rewrite to a harmless command with ask
  settings: *settings-1
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new, description: make it}
    expect: {outcome: asked, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite into a deny rule with ask
  settings: *settings-2
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: pwd}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
- name: rewrite out of a deny rule with ask
  settings: *settings-2
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: touch new}, expect: {outcome: asked, input: {command: pwd}, fired: [hook.sh]}}
- name: rewrite to a harmless command with deny
  settings: *settings-1
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new, description: make it}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: rewrite to a writing command with deny
  settings: *settings-1
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: pwd}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: rewrite into a deny rule with deny
  settings: *settings-2
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: pwd}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: rewrite out of a deny rule with deny
  settings: *settings-2
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: touch new}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
