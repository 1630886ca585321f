# Plain text, exit 1 and `"continue": false` on each event of a turn.
runtime: claude-code
observed: 2.1.358
cases:
- name: 'SessionStart: exit 1'
  strict: false
  spec: [event.session-start, exit.other-is-no-decision]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files: &files-1
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'SessionStart: continue false'
  spec: [event.session-start, loop.continue-false]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files: &files-2
    hook.sh: |
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STOP]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: plain stdout'
  spec: [event.user-prompt-submit, output.plain-context]
  settings: &settings-1 {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_STDOUT]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: exit 1'
  strict: false
  spec: [event.user-prompt-submit, exit.other-is-no-decision]
  settings: *settings-1
  files: *files-1
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: continue false'
  spec: [event.user-prompt-submit, loop.continue-false]
  settings: *settings-1
  files: *files-2
  steps:
  - prompt: Tidy up.
    expect: {outcome: denied, fired: [hook.sh]}
  - {tool: Bash, input: {command: ls}, expect: {outcome: skipped}}
  - say: Tidied.
    expect: {outcome: skipped}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolUse: plain stdout'
  spec: [event.post-tool-use, output.plain-context]
  settings: &settings-2 {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDOUT]}}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolUse: exit 1'
  strict: false
  spec: [event.post-tool-use, exit.other-is-no-decision]
  settings: *settings-2
  files: *files-1
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolUse: continue false'
  spec: [event.post-tool-use, loop.continue-false]
  settings: *settings-2
  files: *files-2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - say: Tidied.
    expect: {outcome: skipped}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolBatch: plain stdout'
  spec: [event.post-tool-batch, output.plain-context]
  settings: &settings-3 {hooks: {PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDOUT]}}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolBatch: exit 1'
  strict: false
  spec: [event.post-tool-batch, exit.other-is-no-decision]
  settings: *settings-3
  files: *files-1
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolBatch: continue false'
  spec: [event.post-tool-batch, loop.continue-false]
  settings: *settings-3
  files: *files-2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - say: Tidied.
    expect: {outcome: skipped}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'Stop: plain stdout'
  spec: [event.stop, output.plain-context]
  requires: [jq]
  settings: &settings-4 {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}}
  - say: Tidied.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'Stop: exit 1'
  strict: false
  spec: [event.stop, exit.other-is-no-decision]
  requires: [jq]
  settings: *settings-4
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      printf '%s\n' 'MARK_STDOUT'
      echo MARK_STDERR >&2
      exit 1
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'Stop: continue false'
  spec: [event.stop, loop.continue-false]
  requires: [jq]
  settings: *settings-4
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}}
  - say: Tidied.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Really done.
    expect: {outcome: skipped}
