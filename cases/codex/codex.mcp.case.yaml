# The clause codex.mcp of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: approval settings of an MCP server
  spec: [codex.mcp]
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
    ~/.codex/config.toml: |
      [mcp_servers.db]
      command = "true"
      default_tools_approval_mode = "approve"
      disabled_tools = ["hidden"]
      [mcp_servers.db.tools.drop]
      approval_mode = "prompt"
      [mcp_servers.web]
      command = "true"
      enabled_tools = ["get"]
      [mcp_servers.web.tools.get]
      approval_mode = "approve"
      [mcp_servers.off]
      command = "true"
      enabled = false
  steps:
  - tool: mcp__db__query
    input: {}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: mcp__db__drop
    input: {}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: mcp__db__hidden
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp__web__get
    input: {}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: mcp__web__put
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp__off__x
    input: {}
    expect: {outcome: unavailable, fired: []}
- name: MCP approval settings in mode yolo
  spec: [codex.mcp]
  mode: yolo
  files:
    ~/.codex/config.toml: |
      [mcp_servers.db]
      command = "true"
      [mcp_servers.db.tools.drop]
      approval_mode = "prompt"
      [mcp_servers.db.tools.query]
      approval_mode = "approve"
  steps:
  - tool: mcp__db__drop
    input: {}
    expect: {outcome: allowed}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: allowed}
- name: MCP approval settings in mode never
  spec: [codex.mcp]
  mode: never
  files:
    ~/.codex/config.toml: |
      [mcp_servers.db]
      command = "true"
      [mcp_servers.db.tools.drop]
      approval_mode = "prompt"
      [mcp_servers.db.tools.query]
      approval_mode = "approve"
  steps:
  - tool: mcp__db__drop
    input: {}
    expect: {outcome: denied, by: mode}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: allowed}
- name: MCP approval settings in mode untrusted
  spec: [codex.mcp]
  mode: untrusted
  files:
    ~/.codex/config.toml: |
      [mcp_servers.db]
      command = "true"
      [mcp_servers.db.tools.drop]
      approval_mode = "prompt"
      [mcp_servers.db.tools.query]
      approval_mode = "approve"
  steps:
  - tool: mcp__db__drop
    input: {}
    expect: {outcome: asked}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: allowed}
- name: MCP calls in mode default
  spec: [codex.mcp]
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
  - tool: mcp__db__query
    input: {sql: x}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: mcp__db__query
    input: {sql: x}
    user: approve
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: mcp__db__query
    input: {sql: x}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
- name: MCP calls in mode never
  spec: [codex.mcp]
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
  - tool: mcp__db__query
    input: {sql: x}
    expect: {outcome: denied, by: mode, fired: [ask.sh, pre.sh]}
  - tool: mcp__db__query
    input: {sql: x}
    user: approve
    expect: {outcome: denied, by: mode, fired: [ask.sh, pre.sh]}
  - tool: mcp__db__query
    input: {sql: x}
    expect: {outcome: denied, by: mode, fired: [ask.sh, pre.sh]}
- name: an approved MCP call asks again
  spec: [codex.mcp]
  settings: {hooks: {PreToolUse: [{matcher: mcp__my_db__.*, hooks: [{type: command, command: ./a.sh}]}], PermissionRequest: [{matcher: mcp__db__query, hooks: [{type: command, command: ./p.sh}]}], PostToolUse: [{matcher: mcp__my-db__drop-all, hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    p.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: mcp__db__query
    input: {sql: word-a}
    user: approve
    expect: {outcome: allowed, fired: [p.sh]}
  - tool: mcp__db__query
    input: {sql: word-a}
    expect: {outcome: asked, fired: [p.sh]}
  - tool: mcp__my-db__drop-all
    input: {}
    user: approve
    expect: {outcome: allowed, fired: [a.sh]}
