# The clause gemini.mcp of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.mcp]
observed: 0.72.0
requires: [bash]
cases:
- name: a payload names the server and its tool
  mode: yolo
  hook: 'sed s/^/got/ >&2; exit 2'
  steps:
  - tool: mcp_db_get_row
    input: {id: 1}
    expect:
      outcome: denied
      model_sees:
        contains: ['"server_name":"db"', '"tool_name":"get_row"', '"tool_name":"mcp_db_get_row"', '"url":']
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, model_sees: {lacks: [mcp_context]}}
- name: 'mcp.allowed approves the servers that it lists, and drops the others'
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "mcp_*"
      decision = "allow"
      priority = 500
  settings: {mcp: {allowed: [a, b]}}
  user_settings: {mcp: {allowed: [a]}}
  steps:
  - tool: mcp_a_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_b_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_c_get
    input: {}
    expect: {outcome: unavailable, fired: []}
- name: autoAllowInHeadless approves every server
  settings: {mcp: {autoAllowInHeadless: true}}
  steps:
  - tool: mcp_a_get
    input: {}
    expect: {outcome: allowed, fired: []}
- name: "a server's own settings trust it, or hide its tools"
  settings:
    mcpServers:
      a: {trust: true, excludeTools: [put]}
      b: {trust: true, includeTools: [get]}
      d: {trust: true}
      e: {trust: true}
    mcp: {excluded: [d]}
  user_settings: {mcp: {excluded: [e]}}
  steps:
  - tool: mcp_a_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_a_put
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_b_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_b_put
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_c_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_d_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_e_get
    input: {}
    expect: {outcome: unavailable, fired: []}
