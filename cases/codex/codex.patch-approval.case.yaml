# The clause codex.patch-approval of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a patch that cannot be written, in mode default
  spec: [codex.patch-approval]
  mode: default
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
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: pre.sh/x\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: pre.sh/x\n+hello\n*** End Patch"}
    user: approve
    expect: {outcome: allowed, fired: [ask.sh, pre.sh]}
- name: a patch that cannot be written, in mode never
  spec: [codex.patch-approval]
  mode: never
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
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: pre.sh/x\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: pre.sh/x\n+hello\n*** End Patch"}
    user: approve
    expect: {outcome: allowed, fired: [pre.sh]}
- name: a patch that cannot be written, in mode yolo
  spec: [codex.patch-approval]
  mode: yolo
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
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: pre.sh/x\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: pre.sh/x\n+hello\n*** End Patch"}
    user: approve
    expect: {outcome: allowed, fired: [pre.sh]}
- name: where a patch may write in mode never
  spec: [codex.patch-approval]
  mode: never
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
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{project}}/sub/new.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: sub/../up.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: ../home/out.txt\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: ../tmp/t.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: ~/tilde.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .git/hooks/x\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .codex/x\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .agents/x\n+hello\n*** End Patch"}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
- name: writable_roots widens where a patch may write
  spec: [codex.patch-approval]
  files:
    ~/open/keep: ''
    ~/other/keep: ''
    .codex/config.toml: |
      [sandbox_workspace_write]
      writable_roots = ["{{home}}/open"]
      exclude_tmpdir_env_var = true
    ~/.codex/config.toml: |
      [sandbox_workspace_write]
      writable_roots = ["{{home}}/other"]
  steps:
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/open/a\n+hello\n*** End Patch"}
    expect: {outcome: allowed}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/open/.git/a\n+hello\n*** End Patch"}
    expect: {outcome: asked}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/open/.codex/a\n+hello\n*** End Patch"}
    expect: {outcome: asked}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/other/a\n+hello\n*** End Patch"}
    expect: {outcome: asked}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/a\n+hello\n*** End Patch"}
    expect: {outcome: asked}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: ../tmp/a\n+hello\n*** End Patch"}
    expect: {outcome: asked}
