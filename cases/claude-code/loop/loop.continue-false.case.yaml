# The clause loop.continue-false of specs/loop.md.
runtime: claude-code
observed: 2.1.358
cases:
- name: continue false inside a batch
  spec: [loop.continue-false, loop.batch]
  settings:
    hooks:
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
      PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/post.sh}]}]
      PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/batch.sh}]}]
      Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/stop.sh}]}]
  files:
    hook.sh: |
      grep -q 'pwd' || exit 0
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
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
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: touch new}
      expect: {outcome: asked}
    expect: {fired: [hook.sh, hook.sh, hook.sh, post.sh, post.sh]}
  - say: Finished.
    expect: {outcome: skipped}
  - prompt: Next.
    expect: {outcome: allowed, fired: [], model_sees: {contains: [MARK_STOP]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [stop.sh]}
- name: continue false lapses when the call is turned down
  spec: [loop.continue-false]
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {deny: [Bash(pwd)]}
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: continue false beside another hook's denial
  spec: [loop.continue-false]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}
  files:
    one.sh: |
      printf '%s\n' '{"continue": false}'
    two.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: continue false after a failed call
  spec: [loop.continue-false, event.post-tool-use-failure]
  settings:
    hooks:
      PostToolUseFailure: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
      PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/post.sh}]}]
      PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/batch.sh}]}]
      Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/stop.sh}]}]
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false}'
    post.sh: |
      exit 0
    batch.sh: |
      exit 0
    stop.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: [batch.sh, hook.sh]}
  - say: Finished.
    expect: {outcome: allowed, fired: [stop.sh]}
- name: continue false beside a refused stop
  spec: [loop.continue-false, event.stop]
  settings:
    hooks:
      Stop:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}
  files:
    one.sh: |
      echo MARK_STDERR >&2
      exit 2
    two.sh: |
      printf '%s\n' '{"continue": false}'
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [one.sh, two.sh]}
  - say: Finished.
    expect: {outcome: skipped}
