# Spellings of a tool in a policy rule.
runtime: gemini-cli
spec: [gemini.policy-tool]
observed: 0.72.0
requires: [bash]
cases:
- name: 'a star stands for every tool, or for all tools of a server'
  mode: yolo
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "mcp_a_*"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "*"
      mcpName = "b"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "get"
      mcpName = "c"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "mcp_d_get"
      mcpName = "d"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "mcp_e_delete_*"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "find"
      mcpName = "*"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "mcp_*_get"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "h__get"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "short"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "read_*"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "GlobTool"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "search_file_content"
      argsPattern = "x"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "list_directory"
      subagent = "helper"
      decision = "deny"
      priority = 100
    a.txt: text
  steps:
  - tool: mcp_a_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_b_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_c_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_c_put
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_d_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_e_delete_row
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_f_find
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_g_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_h_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_i_short
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, fired: []}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, fired: []}
