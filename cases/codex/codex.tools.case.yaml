# The clause codex.tools of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: other tools, and calls that cannot run
  spec: [codex.tools, codex.patch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./all.sh}]}, {matcher: view_image, hooks: [{type: command, command: ./image.sh}]}, {matcher: Read, hooks: [{type: command, command: ./read.sh}]}]}}
  files:
    all.sh: |
      #!/bin/sh
      exit 0
    image.sh: |
      #!/bin/sh
      exit 0
    read.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: view_image
    input: {path: missing.png}
    result: {error: unable to locate image}
    expect: {outcome: allowed, fired: [all.sh, image.sh]}
  - tool: Read
    input: {file_path: x}
    expect: {outcome: unavailable, fired: []}
  - tool: Bash
    input: {}
    expect: {outcome: invalid, fired: []}
  - tool: apply_patch
    input: {command: not a patch}
    expect: {outcome: invalid, fired: []}
- name: the other tools
  strict: false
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
  - tool: view_image
    input: {path: missing.png}
    expect: {outcome: allowed, fired: [pre.sh]}
  - tool: view_image
    input: {}
    expect: {outcome: invalid, fired: [pre.sh]}
  - tool: write_stdin
    input: {session_id: 1, chars: x}
    expect: {outcome: allowed, fired: []}
  - tool: update_plan
    input: {plan: []}
    expect: {outcome: unavailable, fired: []}
  - tool: list_agent_models
    input: {}
    expect: {outcome: allowed, fired: [pre.sh, post.sh]}
  - tool: Edit
    input: {file_path: a.txt}
    expect: {outcome: unavailable, fired: []}
  - tool: Write
    input: {file_path: a.txt}
    expect: {outcome: unavailable, fired: []}
  - tool: list_dir
    input: {dir_path: .}
    expect: {outcome: unavailable, fired: []}
- name: features turn tools off
  spec: [codex.tools]
  files:
    .codex/config.toml: |
      [features]
      shell_tool = false
      view_image = false
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: unavailable}
  - tool: view_image
    input: {path: missing.png}
    expect: {outcome: unavailable}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a\n+hello\n*** End Patch"}
    expect: {outcome: allowed}
- name: the tools for subagents fire PreToolUse
  spec: [codex.tools]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
  steps:
  - tool: send_input
    input: {target: x, message: x}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: wait_agent
    input: {targets: [x]}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
  - tool: close_agent
    input: {target: x}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
- name: the tools for MCP resources, and for asking the user
  spec: [codex.tools]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ': before'}]}], PostToolUse: [{hooks: [{type: command, command: ': after'}]}]}}
  steps:
  - tool: list_mcp_resources
    input: {}
    expect: {outcome: allowed, fired: [before, after]}
  - tool: list_mcp_resource_templates
    input: {}
    expect: {outcome: allowed, fired: [before, after]}
  - tool: read_mcp_resource
    input: {server: db, uri: x}
    result: {error: resources/read failed}
    expect: {outcome: allowed, fired: [before]}
  - tool: request_user_input
    input: {questions: []}
    expect: {outcome: allowed, fired: [before], model_sees: {contains: [unavailable in Default mode]}}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: asked, fired: [before]}
