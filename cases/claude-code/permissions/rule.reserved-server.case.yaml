# The clause rule.reserved-server of specs/permissions.md.
runtime: claude-code
spec: [rule.reserved-server]
observed: 2.1.358
cases:
- name: only the reserved names are not offered
  mode: bypassPermissions
  steps:
  - {tool: mcp__Claude_Preview__look, input: {}, expect: {outcome: unavailable}}
  - {tool: mcp__claude_preview__look, input: {}, expect: {outcome: allowed}}
  - {tool: mcp__Claude_Browser__look, input: {}, expect: {outcome: unavailable}}
  - {tool: mcp__Claude_in_Chrome__look, input: {}, expect: {outcome: unavailable}}
  - {tool: mcp__Claude_Other__look, input: {}, expect: {outcome: allowed}}
  - {tool: mcp__ide__look, input: {}, expect: {outcome: unavailable}}
  - {tool: mcp__preview__look, input: {}, expect: {outcome: allowed}}
- name: an MCP server named Claude_Preview is not offered
  settings: {permissions: {allow: [mcp__Claude_Preview]}}
  steps:
  - {tool: mcp__Claude_Preview__look, input: {}, expect: {outcome: unavailable, fired: []}}
