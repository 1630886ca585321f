# Sweeps for the clause codex.patch of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: the syntax of a patch
  spec: [codex.patch]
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
    input: {command: "*** Begin Patch\n*** Add File: n1\n+hello\n*** End Patch\n"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "\n  *** Begin Patch\n*** Add File: n2\n+hello\n*** End Patch  \n\n"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Add File: n3\n+hello"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: n4\n+hello"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: n5\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: n6\nhello\n*** End Patch"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: n7\n+a\n\n+b\n*** End Patch"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\r\n*** Add File: n8\r\n+hello\r\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "<<'EOF'\n*** Begin Patch\n*** Add File: n9\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: n10\n+hello\n*** End Patch\nmore"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n*** End Patch"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Rename File: a.txt\n*** End Patch"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: n11\n+hello\n*** Add File: n11\n+hello\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n  *** Add File: n12\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n\n*** Add File: n13\n+hello\n*** End Patch"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: \n+a\n*** End Patch"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: ''}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: deep/er/n14\n+hello\n*** Add File: with space\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
- name: a patch is checked against the files
  spec: [codex.patch]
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
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n@@\n-two\n+2\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n@@\n-two\n+2\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n one\n-2\n+two\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n@@ one\n-  two  \n+2\n@@\n three\n+four\n*** End of File\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n@@ nowhere\n+x\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n@@\n+five\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n@@\n-five\n+5\n@@\n-one\n+1\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n@@\n one\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n@@\n*** End Patch"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: missing.txt\n@@\n-a\n+b\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Delete File: missing.txt\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Delete File: b.txt\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Delete File: b.txt\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Delete File: sub\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: c.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: c.txt\n*** Move to: d.txt\n@@\n-hello\n+bye\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Delete File: c.txt\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: d.txt\n*** Move to: e.txt\n*** End Patch"}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: f.txt\n+hello\n*** Update File: f.txt\n@@\n-hello\n+bye\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: sub\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a.txt/x\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: Bash
    input: {command: cat a.txt}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
