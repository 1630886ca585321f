# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: 'SessionStart: plain stdout'
  spec: [event.session-start, output.plain-context]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'SessionStart: context'
  spec: [event.session-start, output.context]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "MARK_CONTEXT"}}'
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
- name: 'SessionStart: exit 2'
  spec: [event.session-start]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'SessionStart: exit 1'
  spec: [event.session-start, exit.other-is-no-decision]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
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
- name: 'SessionStart: decision block'
  spec: [event.session-start]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'SessionStart: continue false'
  spec: [event.session-start, loop.continue-false]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STOP]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: plain stdout'
  spec: [event.user-prompt-submit, output.plain-context]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: context'
  spec: [event.user-prompt-submit, output.context]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: 'UserPromptSubmit: exit 1'
  spec: [event.user-prompt-submit, exit.other-is-no-decision]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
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
- name: 'UserPromptSubmit: decision block'
  spec: [event.user-prompt-submit]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: 'UserPromptSubmit: continue false'
  spec: [event.user-prompt-submit, loop.continue-false]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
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
- name: 'PostToolUse: plain stdout'
  spec: [event.post-tool-use, output.plain-context]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolUse: context'
  spec: [event.post-tool-use, output.context]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": "MARK_CONTEXT"}}'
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
- name: 'PostToolUse: exit 2'
  spec: [event.post-tool-use]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolUse: exit 1'
  spec: [event.post-tool-use, exit.other-is-no-decision]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      echo MARK_STDERR >&2
      exit 1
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
- name: 'PostToolUse: decision block'
  spec: [event.post-tool-use]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolUse: continue false'
  spec: [event.post-tool-use, loop.continue-false]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Tidied.
    expect: {outcome: skipped}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolBatch: plain stdout'
  spec: [event.post-tool-batch, output.plain-context]
  settings: {hooks: {PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolBatch: context'
  spec: [event.post-tool-batch, output.context]
  settings: {hooks: {PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
  settings: {hooks: {PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: 'PostToolBatch: exit 1'
  spec: [event.post-tool-batch, exit.other-is-no-decision]
  settings: {hooks: {PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      echo MARK_STDERR >&2
      exit 1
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
- name: 'PostToolBatch: decision block'
  spec: [event.post-tool-batch]
  settings: {hooks: {PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: 'PostToolBatch: continue false'
  spec: [event.post-tool-batch, loop.continue-false]
  settings: {hooks: {PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Tidied.
    expect: {outcome: skipped}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'Stop: plain stdout'
  spec: [event.stop, output.plain-context]
  requires: [jq]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'Stop: context'
  spec: [event.stop, output.context]
  requires: [jq]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "Stop", "additionalContext": "MARK_CONTEXT"}}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - say: Tidied.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - say: Really done.
    expect: {outcome: allowed, fired: [hook.sh]}
- name: 'Stop: exit 2'
  spec: [event.stop]
  requires: [jq]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Tidied.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Really done.
    expect: {outcome: allowed, fired: [hook.sh]}
- name: 'Stop: exit 1'
  spec: [event.stop, exit.other-is-no-decision]
  requires: [jq]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: 'Stop: decision block'
  spec: [event.stop]
  requires: [jq]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - say: Tidied.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Really done.
    expect: {outcome: allowed, fired: [hook.sh]}
- name: 'Stop: continue false'
  spec: [event.stop, loop.continue-false]
  requires: [jq]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      [ "$(jq .stop_hook_active)" = true ] && exit 0
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STOP]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'Stop: a hook that always blocks'
  spec: [event.stop, loop.stop-cap]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - say: Try 1.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 2.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 3.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 4.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 5.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 6.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 7.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 8.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Try 9.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Try 10.
    expect: {outcome: skipped}
  - say: Try 11.
    expect: {outcome: skipped}
  - say: Try 12.
    expect: {outcome: skipped}
- name: 'UserPromptSubmit: an if filter on an event without tools'
  spec: [event.user-prompt-submit, matcher.if-needs-a-tool]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash}]}]}}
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
  settings: {hooks: {UserPromptSubmit: [{matcher: Nothing, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: 'SessionStart: matcher resume'
  spec: [event.session-start]
  settings: {hooks: {SessionStart: [{matcher: resume, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
- name: 'PostToolUse: silent after a denial, a declined prompt or a failure'
  spec: [event.post-tool-use]
  settings: {permissions: {deny: [Bash(pwd)]}, hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: 'PostToolUseFailure: fires only on a failure'
  spec: [event.post-tool-use-failure]
  settings: {permissions: {deny: [Bash(pwd)]}, hooks: {PostToolUseFailure: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
- name: 'PostToolBatch: fires once for a batch'
  spec: [event.post-tool-batch, loop.batch]
  settings: {hooks: {PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: 'PermissionRequest: allow'
  spec: [event.permission-request, loop.user-prompt]
  settings: {permissions: {deny: [Bash(touch denied)], ask: [Bash(touch asked)]}, hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: 'PermissionRequest: deny'
  spec: [event.permission-request, loop.user-prompt]
  settings: {permissions: {deny: [Bash(touch denied)], ask: [Bash(touch asked)]}, hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": "MARK_REASON"}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
- name: 'PermissionRequest: exit 2'
  spec: [event.permission-request]
  settings: {permissions: {deny: [Bash(touch denied)], ask: [Bash(touch asked)]}, hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: 'PermissionRequest: the PreToolUse shape'
  spec: [event.permission-request, output.wrong-event]
  settings: {permissions: {deny: [Bash(touch denied)], ask: [Bash(touch asked)]}, hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
- name: 'PermissionRequest: updatedInput into a deny rule'
  spec: [event.permission-request]
  settings: {permissions: {deny: [Bash(touch denied)], ask: [Bash(touch asked)]}, hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": {"command": "touch denied"}}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, input: {command: ls}, fired: []}
  - tool: Bash
    input: {command: touch denied}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch asked}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
