# The clause handler.mcp of specs/handlers.md.
runtime: claude-code
spec: [handler.mcp]
observed: "2.1.358"
cases:
- name: an MCP tool as a handler
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: mcp_tool, server: guard, tool: check}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    answers: {guard/check: looks fine}
    expect: {outcome: allowed, fired: [guard/check]}
  - tool: Bash
    input: {command: pwd}
    answers: {guard/check: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: deny}}}
    expect: {outcome: denied, by: hook, fired: [guard/check]}
