# Sweeps for the clause codex.shell-patch of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: which shell commands are taken for a patch
  spec: [codex.shell-patch]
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
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Delete File: missing\n*** End Patch\nEOF"}
    expect: {outcome: invalid, fired: [pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n1\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<EOF\n*** Begin Patch\n*** Add File: n2\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "applypatch <<'EOF'\n*** Begin Patch\n*** Add File: n3\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "cd sub && apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n4\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "cd sub; apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n5\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: "true && apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n6\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n7\n+hello\n*** End Patch\nEOF\necho done"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n8\n+hello\n*** End Patch\nEOF\n"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch '*** Begin Patch\n*** Add File: n9\n+hello\n*** End Patch'"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: "A=1 apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n10\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch x <<'EOF'\n*** Begin Patch\n*** Add File: n11\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n12\n+hello\n*** End Patch\nEOF", workdir: sub}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\nnot a patch\nEOF"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: Bash
    input: {command: "*** Begin Patch\n*** Add File: n13\n+hello\n*** End Patch"}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: {{home}}/out\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: {{home}}/out\n+hello\n*** End Patch\nEOF"}
    user: approve
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n14\n+hello\n*** End Patch\nEOF", sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "cd 'sub' && apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n15\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "cd .. && apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: n16\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh, pre.sh]}
