# UserPromptSubmit.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
hook: {event: UserPromptSubmit, command: 'sh "{{project}}"/hook.sh'}
cases:
- name: exit 2 keeps a prompt from the model
  spec: [event.user-prompt-submit]
  files:
    hook.sh: |
      echo no >&2
      exit 2
  steps: &blocked
  - prompt: Ship it.
    expect: {outcome: denied, fired: [hook.sh]}

- name: a decision of block keeps a prompt from the model
  spec: [event.user-prompt-submit]
  files:
    hook.sh: |
      echo '{"decision": "block", "reason": "no"}'
  steps: *blocked

- name: exit 1 lets a prompt through
  spec: [exit.other-is-no-decision]
  files:
    hook.sh: |
      echo crashed >&2
      exit 1
  steps:
  - prompt: Ship it.
    expect: {outcome: allowed, fired: [hook.sh]}

- name: plain text is added to a prompt
  spec: [output.plain-context]
  files: {hook.sh: echo use the staging database}
  steps: &told
  - prompt: Ship it.
    expect: {fired: [hook.sh], model_sees: {contains: [use the staging database]}}

- name: context is added to a prompt
  spec: [output.context]
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "UserPromptSubmit", "additionalContext": "use the staging database"}}'
  steps: *told
