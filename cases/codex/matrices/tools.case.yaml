# Sweeps for the clause codex.tools of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: the input of a shell call
  spec: [codex.tools]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./pre.sh}]}], PermissionRequest: [{hooks: [{type: command, command: ./ask.sh}]}], PostToolUse: [{hooks: [{type: command, command: ./post.sh}]}]}}
  files:
    pre.sh: |
      #!/bin/sh
      exit 0
    ask.sh: |
      #!/bin/sh
      exit 0
    post.sh: |
      #!/bin/sh
      exit 0
    a.txt: |
      one
      two
      three
    b.txt: |
      b
    c.txt: |
      c
    sub/keep: ''
  steps:
  - tool: Bash
    input: {command: 'true', description: x, timeout: 5}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: ['true']}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: null}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: 'true', workdir: 5}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: 'true', workdir: missing}
    expect: {outcome: allowed, fired: [pre.sh]}
  - tool: Bash
    input: {command: 'true', workdir: ''}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: 'true', workdir: sub}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: 'true', workdir: '{{home}}'}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: 'true', sandbox_permissions: other}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: 'true', justification: x}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: Bash
    input: {command: 'true', justification: x, sandbox_permissions: use_default}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: 'true', justification: ''}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: Bash
    input: {command: 'true', sandbox_permissions: with_additional_permissions}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: Bash
    input: {command: 'true', tty: 'yes'}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: 'true', yield_time_ms: '1'}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: 'true', workdir: null, justification: null}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: 'true', shell: /nowhere/fish}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: exec_command
    input: {cmd: 'true'}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: shell
    input: {command: ['true']}
    expect: {outcome: unavailable, fired: []}
  - tool: shell_command
    input: {command: 'true'}
    expect: {outcome: unavailable, fired: []}
  - tool: Bash
    input: {command: 'true', sandbox_permissions: require_escalated, justification: It needs more access}
    user: approve
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: Bash
    input: {command: 'true', sandbox_permissions: require_escalated, justification: It needs more access}
    user: approve
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: Bash
    input: {command: nowhere}
    result: {error: not found}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
