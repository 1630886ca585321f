# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: rewrite to a harmless command with no decision
  spec: [input.replaces]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new, description: make it}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite to a writing command with no decision
  spec: [input.replaces]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, input: {command: touch new}, fired: [hook.sh]}
- name: rewrite into a deny rule with no decision
  spec: [input.replaces]
  settings: {permissions: {deny: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: rewrite out of a deny rule with no decision
  spec: [input.replaces]
  settings: {permissions: {deny: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite to a harmless command with allow
  spec: [input.replaces]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new, description: make it}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite to a writing command with allow
  spec: [input.replaces]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, input: {command: touch new}, fired: [hook.sh]}
- name: rewrite into a deny rule with allow
  spec: [input.replaces]
  settings: {permissions: {deny: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: rewrite out of a deny rule with allow
  spec: [input.replaces]
  settings: {permissions: {deny: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite into a ask rule with allow
  spec: [input.replaces]
  settings: {permissions: {ask: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, input: {command: touch new}, fired: [hook.sh]}
- name: rewrite out of a ask rule with allow
  spec: [input.replaces]
  settings: {permissions: {ask: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite to a harmless command with ask
  spec: [input.replaces]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new, description: make it}
    expect: {outcome: asked, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite into a deny rule with ask
  spec: [input.replaces]
  settings: {permissions: {deny: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: rewrite out of a deny rule with ask
  spec: [input.replaces]
  settings: {permissions: {deny: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, input: {command: pwd}, fired: [hook.sh]}
- name: rewrite to a harmless command with deny
  spec: [input.replaces]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new, description: make it}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: rewrite to a writing command with deny
  spec: [input.replaces]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: rewrite into a deny rule with deny
  spec: [input.replaces]
  settings: {permissions: {deny: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": {"command": "touch new"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: rewrite out of a deny rule with deny
  spec: [input.replaces]
  settings: {permissions: {deny: [Bash(touch *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": {"command": "pwd"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: rewrite that drops a required field
  spec: [input.invalid]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"content": "y"}}}'
      exit 0
  steps:
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: rewrite to an empty object
  spec: [input.invalid]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: rewrite with exit 1
  spec: [input.replaces, exit.json-decides]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "pwd"}}}'
      exit 1
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
- name: two rewrites, the first is slower
  spec: [merge.last-to-end, input.replaces]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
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
