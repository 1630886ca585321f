# The clause loop.defer of specs/loop.md.
runtime: claude-code
spec: [loop.defer, loop.batch]
observed: 2.1.358
cases:
- name: defer in a batch, and ahead of a deny rule
  settings:
    hooks:
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
      PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/post.sh}]}]
      PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/batch.sh}]}]
      Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/stop.sh}]}]
    permissions: {deny: [Bash(pwd -P)]}
  files:
    hook.sh: |
      grep -q 'pwd' || exit 0
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer"}}'
    post.sh: |
      exit 0
    batch.sh: |
      exit 0
    stop.sh: |
      exit 0
  steps:
  - calls:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: pwd}
      expect: {outcome: deferred}
    - tool: Bash
      input: {command: ls .}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: touch new}
      expect: {outcome: asked}
    expect: {fired: [hook.sh, hook.sh, hook.sh, hook.sh, post.sh, post.sh]}
  - say: Finished.
    expect: {outcome: skipped}
  - prompt: Next.
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: pwd -P}
    expect: {outcome: deferred, fired: [hook.sh]}
  - say: Finished.
    expect: {outcome: skipped}
  - prompt: Next.
    expect: {outcome: allowed, fired: []}
  - say: Finished.
    expect: {outcome: allowed, fired: [stop.sh]}
