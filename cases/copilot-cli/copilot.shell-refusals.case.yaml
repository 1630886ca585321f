# Commands that never run.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.shell-refusals]
cases:
- name: commands that the shell tool refuses
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  mode: yolo
  files:
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
    pre.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: echo `pwd`, description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: 'echo ${X@P}', description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: false && pkill nothing-of-this-name, description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: false && kill, description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: false && kill $X, description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: false && kill -9 99999999, description: Run it}
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: bash
    input: {command: false && kill %1, description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: echo pkill, description: Run it}
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: bash
    input: {command: false && sudo pkill nothing-of-this-name, description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: false && echo 99999999 | xargs kill, description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: '', description: Run it}
    result: {error: No command provided}
    expect: {outcome: allowed, fired: [ask.sh, failure.sh, pre.sh]}
- name: refused commands after an allow
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    pre.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"allow"}'
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: echo `pwd`, description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: false && pkill nothing-of-this-name, description: Run it}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
