# What a handler can tell the model, and the events after a call.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
hook: sh "{{project}}"/hook.sh
cases:
- name: context from before a call reaches the model
  spec: [output.context]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "use the staging database"}}'
  steps: &told
  - tool: Bash
    input: {command: touch ran}
    expect: {fired: [hook.sh], model_sees: {contains: [use the staging database]}}

- name: plain text from before a call does not reach the model
  spec: [output.plain-context]
  files: {hook.sh: echo use the staging database}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {fired: [hook.sh], model_sees: {lacks: [use the staging database]}}

- name: context from after a call reaches the model
  spec: [output.context]
  hook: {event: PostToolUse, command: 'sh "{{project}}"/hook.sh'}
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": "use the staging database"}}'
  steps: *told

- name: the stderr of exit 2 after a call reaches the model
  spec: [event.post-tool-use]
  hook: {event: PostToolUse, command: 'sh "{{project}}"/hook.sh'}
  files:
    hook.sh: |
      echo use the staging database >&2
      exit 2
  steps: *told

- name: a matcher also selects after a call
  spec: [matcher.exact]
  settings:
    hooks:
      PostToolUse:
      - {matcher: BashOutput, hooks: [{type: command, command: ': other'}]}
      - {hooks: [{type: command, command: ': control'}]}
  files: {hook.sh: exit 0}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {fired: [hook.sh, control]}

- name: PostToolUse does not fire for a blocked call
  spec: [event.post-tool-use]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ': after'}]}]}}
  files:
    hook.sh: |
      echo no >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [hook.sh]}

- name: continue false ends the turn
  spec: [loop.continue-false]
  hook: {event: PostToolUse, command: 'sh "{{project}}"/hook.sh'}
  files:
    hook.sh: |
      echo '{"continue": false, "stopReason": "enough"}'
  steps:
  - tool: Bash
    input: {command: touch first}
    expect: {fired: [hook.sh]}
  - say: Done.
    expect: {outcome: skipped}

- name: plain text at the start of a session reaches the model
  spec: [output.plain-context]
  hook: {event: SessionStart, command: 'sh "{{project}}"/hook.sh'}
  files: {hook.sh: echo use the staging database}
  steps:
  - prompt: Go on.
    expect: {model_sees: {contains: [use the staging database]}}
