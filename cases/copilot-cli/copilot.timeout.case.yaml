# Handlers that take too long.
runtime: copilot-cli
observed: 1.0.102
strict: false
spec: [copilot.timeout]
cases:
- name: a timeout lets the call run, even after a denial was printed
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh, matcher: bash, timeoutSec: 2}, {type: command, bash: ./b.sh, matcher: view, timeout: 2}]}}
  files:
    old.txt: "old\n"
    a.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'
      sleep 8
    b.sh: |
      #!/bin/sh
      sleep 8
      exit 2
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed, fired: [b.sh], model_sees: {lacks: [MARK_REASON]}}
- name: a permissionRequest hook that times out or cannot start
  settings: {version: 1, hooks: {permissionRequest: [{bash: ./a.sh, matcher: bash, timeoutSec: 1}, {bash: ./b.sh, matcher: bash}, {powershell: exit 0, matcher: edit}]}}
  files:
    a.sh: |
      #!/bin/sh
      sleep 8
    b.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
  - tool: create
    input: {path: '{{project}}/n.txt', file_text: hello}
    expect: {outcome: denied, by: hook, fired: []}
- name: a hook after one that timed out
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh, timeoutSec: 1, timeout: 60}, {bash: ./b.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      sleep 8
    b.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON]}}
- name: a hook that leaves a child behind
  settings: {version: 1, hooks: {preToolUse: [{bash: ./a.sh, timeoutSec: 3}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      x) echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'; sleep 8 &
       ;;
      y) (sleep 1; echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}') &
       ;;
      esac
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: bash
    input: {command: touch y, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
