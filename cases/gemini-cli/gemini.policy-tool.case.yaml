# The clause gemini.policy-tool of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.policy-tool]
observed: 0.72.0
requires: [bash]
cases:
- name: 'toolAnnotations narrows a rule'
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "*"
      toolAnnotations = { readOnlyHint = true }
      decision = "allow"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: unavailable, fired: []}
- name: 'a tool wildcard across servers'
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "mcp_*_get"
      decision = "deny"
      priority = 100
  steps:
  - tool: mcp_db_get
    input: {}
    expect: {outcome: allowed, fired: []}
- name: 'a wildcard inside an MCP tool''s name'
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "mcp_db_delete_*"
      decision = "deny"
      priority = 100
  steps:
  - tool: mcp_db_delete_row
    input: {}
    expect: {outcome: allowed, fired: []}
- name: 'a tool name and mcpName star'
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "get"
      mcpName = "*"
      decision = "deny"
      priority = 100
  steps:
  - tool: mcp_db_get
    input: {}
    expect: {outcome: allowed, fired: []}
- name: 'a star as the server covers every MCP tool, and annotations narrow a rule'
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "*"
      mcpName = "*"
      decision = "allow"
      priority = 100

      [[rule]]
      toolName = "*"
      toolAnnotations = { readOnlyHint = true }
      decision = "deny"
      priority = 200

      [[rule]]
      toolName = "mcp_web_*"
      toolAnnotations = { destructiveHint = false }
      decision = "deny"
      priority = 200

      [[rule]]
      toolName = "*"
      toolAnnotations = { _serverName = "own" }
      decision = "deny"
      priority = 200
    a.txt: text
  steps:
  - tool: mcp_db_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_web_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_own_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: unavailable, fired: []}
  - tool: read_file
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: "a subagent's name stands for the call that starts it"
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "cli_help"
      decision = "deny"
      priority = 100

      [[rule]]
      toolName = "search_file_content"
      decision = "deny"
      priority = 100
  steps:
  - tool: invoke_agent
    input: {agent_name: cli_help, prompt: Help.}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: grep_search
    input: {pattern: x}
    expect: {outcome: denied, by: rule, fired: []}
