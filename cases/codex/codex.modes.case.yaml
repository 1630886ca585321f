# The clause codex.modes of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a command that the user approves in mode untrusted runs
  spec: [codex.modes]
  mode: untrusted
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
  steps:
  - tool: Bash
    input: {command: 'touch {{home}}/x'}
    user: approve
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: Bash
    input: {command: touch .git}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: Bash
    input: {command: touch x}
    user: approve
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
- name: what mode full-access asks about
  spec: [codex.modes, codex.escalation, codex.patch-approval, codex.mcp]
  mode: full-access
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
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [pre.sh, post.sh]}
  - tool: Bash
    input: {command: touch y, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: allowed, fired: [pre.sh, post.sh]}
  - tool: Bash
    input: {command: rm -f missing}
    expect: {outcome: asked, fired: [pre.sh, ask.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [pre.sh, post.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/a.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [pre.sh, post.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .git/a\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [pre.sh, post.sh]}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: asked, fired: [pre.sh, ask.sh]}
- name: what mode never-read-only asks about
  spec: [codex.modes, codex.escalation, codex.patch-approval, codex.mcp]
  mode: never-read-only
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
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [pre.sh, post.sh]}
  - tool: Bash
    input: {command: touch y, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
  - tool: Bash
    input: {command: rm -f missing}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a.txt\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/a.txt\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .git/a\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: denied, by: mode, fired: [pre.sh, ask.sh]}
- name: without a mode, the config chooses one
  spec: [codex.modes]
  files:
    ~/.codex/config.toml: |
      approval_policy = "never"
    .codex/config.toml: |
      sandbox_mode = "read-only"
  steps:
  - tool: Bash
    input: {command: touch y, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a.txt\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: mode, fired: []}
- name: the mode of a case outranks the config
  spec: [codex.modes]
  mode: default
  files:
    ~/.codex/config.toml: |
      approval_policy = "never"
      sandbox_mode = "read-only"
  steps:
  - tool: Bash
    input: {command: touch y, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: []}
- name: on-failure is an older name for on-request
  spec: [codex.modes]
  files:
    .codex/config.toml: |
      approval_policy = "on-failure"
  steps:
  - tool: Bash
    input: {command: touch y, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
