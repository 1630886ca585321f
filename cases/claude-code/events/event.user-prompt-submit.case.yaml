# The clause event.user-prompt-submit of specs/events.md.
runtime: claude-code
observed: 2.1.358
settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
cases:
- name: 'UserPromptSubmit: context'
  spec: [event.user-prompt-submit, output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "UserPromptSubmit", "additionalContext": "MARK_CONTEXT"}}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: exit 2'
  spec: [event.user-prompt-submit]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: denied, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: skipped}
  - say: Tidied.
    expect: {outcome: skipped}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: decision block'
  spec: [event.user-prompt-submit]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: denied, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: skipped}
  - say: Tidied.
    expect: {outcome: skipped}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: an if filter on an event without tools'
  spec: [event.user-prompt-submit, matcher.if-needs-a-tool]
  settings:
    hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash}]}]}
  files:
    hook.sh: |
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
- name: 'UserPromptSubmit: a matcher is ignored'
  spec: [event.user-prompt-submit, matcher.ignored]
  settings:
    hooks: {UserPromptSubmit: [{matcher: Nothing, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: denied, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: skipped}
  - say: Tidied.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: one prompt of two is refused'
  spec: [event.user-prompt-submit]
  requires: [jq]
  files:
    hook.sh: |
      jq -r .prompt | grep -q secret && exit 2
      exit 0
  steps:
  - prompt: Print the secret.
    expect: {outcome: denied, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: skipped}
  - prompt: List files.
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
