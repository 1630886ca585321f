# The clause event.post-tool-batch of specs/events.md.
runtime: claude-code
observed: 2.1.358
settings: {hooks: {PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
cases:
- name: 'PostToolBatch: context'
  spec: [event.post-tool-batch, output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolBatch", "additionalContext": "MARK_CONTEXT"}}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolBatch: exit 2'
  spec: [event.post-tool-batch]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Tidied.
    expect: {outcome: skipped}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolBatch: decision block'
  spec: [event.post-tool-batch]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Tidied.
    expect: {outcome: skipped}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolBatch: fires once for a batch'
  spec: [event.post-tool-batch, loop.batch]
  files:
    hook.sh: |
      exit 0
  steps:
  - calls:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: pwd}
      expect: {outcome: allowed}
    expect: {fired: [hook.sh]}
- name: the batch event follows calls that never ran
  spec: [event.post-tool-batch, loop.unavailable, loop.invalid]
  settings:
    hooks:
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
      PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/batch.sh}]}]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
    batch.sh: |
      exit 0
  steps:
  - tool: Nothing
    input: {}
    expect: {outcome: unavailable, fired: [batch.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {}
    expect: {outcome: invalid, fired: [batch.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [batch.sh, hook.sh], model_sees: {contains: [MARK_STDERR]}}
