# Sweeps for the clause codex.patch-approval of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: where a patch may write in mode default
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
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: ../tmp/t.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: ~/tilde.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .git/hooks/x\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .codex/x\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .agents/x\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .aws/x\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .claude/x\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .env\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: .gitignore\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: sub/.git/x\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: sub/.codex/x\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: AGENTS.md\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: b.txt\n*** Move to: {{home}}/b.txt\n@@\n-b\n+c\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: in.txt\n+hello\n*** Add File: {{home}}/two.txt\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/approved.txt\n+hello\n*** End Patch"}
    user: approve
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
