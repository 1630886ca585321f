# Permission rules, and their order beside hooks. These need the feature `rules`.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
files:
  allow.sh: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  deny.sh: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
  rewrite.sh: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "touch rewritten"}}}'
cases:
- name: a deny rule blocks the call
  spec: [permission.order]
  settings: {permissions: {deny: ['Bash(touch *)']}}
  steps: &blocked
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied}

- name: a deny rule leaves other commands alone
  spec: [bash.deny]
  settings: {permissions: {deny: ['Bash(git push *)']}}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: allowed}

- name: a deny rule beats an allow rule
  spec: [permission.order]
  settings: {permissions: {allow: ['Bash(touch ran)'], deny: ['Bash(touch *)']}}
  steps: *blocked

- name: a deny rule beats a hook's allow
  spec: [permission.order]
  settings: {permissions: {deny: ['Bash(touch *)']}}
  hook: sh "{{project}}"/allow.sh
  steps: *blocked

- name: an ask rule beats a hook's allow
  spec: [permission.order]
  settings: {permissions: {ask: ['Bash(touch *)']}}
  hook: sh "{{project}}"/allow.sh
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: asked}

- name: a hook's denial beats an allow rule
  spec: [permission.order]
  settings: {permissions: {allow: ['Bash(touch *)']}}
  hook: sh "{{project}}"/deny.sh
  steps: *blocked

- name: hooks run before a deny rule
  spec: [permission.order]
  settings: {permissions: {deny: ['Bash(touch *)']}}
  hook: sh "{{project}}"/allow.sh
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {fired: [allow.sh]}

- name: a deny rule judges the rewritten input
  spec: [input.replaces]
  settings: {permissions: {deny: ['Bash(touch rewritten)']}}
  hook: sh "{{project}}"/rewrite.sh
  steps: *blocked
