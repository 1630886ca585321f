# A handler's `timeout`.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
cases:
- name: a handler that outlasts its timeout blocks nothing
  spec: [process.timeout]
  hook: {timeout: 2, command: 'sh "{{project}}"/hook.sh'}
  files:
    hook.sh: |
      sleep 8
      echo no >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: allowed, fired: [hook.sh]}

- name: a timeout is in seconds
  spec: [process.timeout]
  hook: {timeout: 20, command: 'sh "{{project}}"/hook.sh'}
  files:
    hook.sh: |
      sleep 1
      echo no >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [hook.sh]}
