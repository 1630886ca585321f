# Handlers with `once`.
runtime: claude-code
spec: [skill.once]
observed: 2.1.358
cases:
- name: it is spent only by exit 0
  strict: false
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "true zero", "once": true}]}, {"hooks": [{"type": "command", "command": "exit 1", "once": true}]}, {"hooks": [{"type": "command", "command": "echo '{\"hookSpecificOutput\": {\"hookEventName\": \"PreToolUse\", \"permissionDecision\": \"deny\"}}'", "once": true}]}, {"matcher": "Bash", "hooks": [{"type": "command", "command": "true matched", "once": true}]}, {"hooks": [{"type": "command", "command": "true always"}]}]}
      ---
      Body.
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [true zero, exit 1, 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}''', true matched, true always]}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [true zero, exit 1, 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}''', true always]}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [true zero, exit 1, 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}''', true matched, true always]}
- name: and only under a matcher that is the very name
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  strict: false
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      hooks: {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "exit 1", "once": true}]}, {"matcher": "Bash", "hooks": [{"type": "command", "command": "echo '{\"hookSpecificOutput\": {\"hookEventName\": \"PreToolUse\", \"permissionDecision\": \"deny\"}}'", "once": true}]}, {"matcher": "*", "hooks": [{"type": "command", "command": "true star", "once": true}]}, {"hooks": [{"type": "command", "command": "true empty", "once": true}]}, {"matcher": "Ba.*", "hooks": [{"type": "command", "command": "true regex", "once": true}]}, {"matcher": "Bash|Glob", "hooks": [{"type": "command", "command": "true list", "once": true}]}], "Stop": [{"hooks": [{"type": "command", "command": "true stop", "once": true}]}], "UserPromptSubmit": [{"hooks": [{"type": "command", "command": "true prompt", "once": true}]}]}
      ---
      Body.
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [exit 1, 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}''', true star, true empty, true regex, true list]}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [exit 1, 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}''', true star, true empty, true regex, true list]}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed, fired: [true star, true empty, true list]}
  - say: Done.
    expect: {outcome: allowed, fired: [true stop]}
  - prompt: Next
    expect: {outcome: allowed, fired: [true prompt]}
  - say: Again.
    expect: {outcome: allowed, fired: []}
- name: once, with a matcher, on a hook that blocks
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "d"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2", "once": true}], "matcher": "Bash"}]}
      ---
      Body.
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [echo refused >&2; exit 2]}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [echo refused >&2; exit 2]}
