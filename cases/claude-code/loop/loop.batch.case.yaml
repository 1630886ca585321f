# The clause loop.batch of specs/loop.md.
runtime: claude-code
observed: 2.1.358
cases:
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
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *)}]}]}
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
