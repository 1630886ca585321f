# The clause permission.order of specs/permissions.md.
runtime: claude-code
spec: [permission.order]
observed: 2.1.358
cases:
- name: the time keyword under a hook that allows
  spec: [permission.order, bash.opaque]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Bash
    input: {command: time git push}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time make}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time git status}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice git push}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: git push}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time touch n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls; time make}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time -p make}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: deny in settings, allow in user_settings
  settings: {permissions: {deny: [Bash(touch *)]}}
  user_settings: {permissions: {allow: [Bash(touch new)]}}
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: rule}
- name: deny in settings, allow in local_settings
  settings: {permissions: {deny: [Bash(touch *)]}}
  local_settings: {permissions: {allow: [Bash(touch new)]}}
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: rule}
- name: deny in user_settings, allow in settings
  user_settings: {permissions: {deny: [Bash(touch *)]}}
  settings: {permissions: {allow: [Bash(touch new)]}}
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: rule}
- name: deny in user_settings, allow in local_settings
  user_settings: {permissions: {deny: [Bash(touch *)]}}
  local_settings: {permissions: {allow: [Bash(touch new)]}}
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: rule}
