# Sweeps for the clause codex.modes of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: what mode read-only asks about
  spec: [codex.modes, codex.rules, codex.escalation, codex.patch-approval, codex.mcp]
  mode: read-only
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
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch plain}
    result: {error: Read-only file system}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch escalated, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f missing}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/outside.txt\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: mcp__db__query
    input: {sql: select 1}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden}
    expect: {outcome: denied, by: rule, fired: [pre.sh], model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
- name: what mode untrusted asks about
  spec: [codex.modes, codex.rules, codex.escalation, codex.patch-approval, codex.mcp]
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
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch plain}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch escalated, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f missing}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/outside.txt\n+hello\n*** End Patch"}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: mcp__db__query
    input: {sql: select 1}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden}
    expect: {outcome: denied, by: rule, fired: [pre.sh], model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted}
    expect: {outcome: asked, fired: [ask.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
- name: what mode yolo asks about
  spec: [codex.modes, codex.rules, codex.escalation, codex.patch-approval, codex.mcp]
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
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch plain}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch escalated, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, fired: [pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f missing}
    expect: {outcome: denied, by: mode, fired: [pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/outside.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: mcp__db__query
    input: {sql: select 1}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden}
    expect: {outcome: denied, by: rule, fired: [pre.sh], model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted}
    expect: {outcome: denied, by: mode, fired: [pre.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed}
    expect: {outcome: allowed, fired: [post.sh, pre.sh], model_sees: {lacks: [MARK_RULE]}}
