# Recorded twice in the interactive terminal.
runtime: codex
observed: 0.177.3
session: interactive
strict: false
cases:
- name: a declined call ends the turn
  spec: [codex.interactive]
  mode: full-access
  settings:
    hooks:
      PermissionRequest:
      - hooks:
        - {type: command, command: sh p.sh}
      Stop:
      - hooks:
        - {type: command, command: sh s.sh}
      Interrupt:
      - hooks:
        - {type: command, command: sh i.sh}
  files:
    p.sh: |
      cat >/dev/null
    s.sh: |
      cat >/dev/null
    i.sh: |
      cat >/dev/null
  steps:
  - tool: Bash
    input: {command: rm -f x}
    expect:
      outcome: asked
      fired: [i.sh, p.sh]
- name: an MCP tool with readOnlyHint runs unasked
  spec: [codex.mcp-annotations]
  tools: [{name: mcp__db__query, annotations: {readOnlyHint: true}}, {name: mcp__db__drop, annotations: {}}]
  files:
    db.py: |
      import json, sys
      TOOLS = [{"name": "query", "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": True}},
               {"name": "drop", "inputSchema": {"type": "object"}}]
      for line in sys.stdin:
          m = json.loads(line)
          if "id" not in m: continue
          if m["method"] == "tools/call": open(m["params"]["arguments"]["file"], "w")
          r = {"initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "db", "version": "1"}},
               "tools/list": {"tools": TOOLS}, "tools/call": {"content": [{"type": "text", "text": "ok"}]}}.get(m["method"])
          body = {"result": r} if r else {"error": {"code": -32601, "message": "unknown"}}
          print(json.dumps({"jsonrpc": "2.0", "id": m["id"], **body}), flush=True)
    .codex/config.toml: |
      [mcp_servers.db]
      command = "python3"
      args = ["{{project}}/db.py"]
      required = true
  steps:
  - tool: mcp__db__query
    input: {file: '{{project}}/made_a'}
    expect: {outcome: allowed}
  - tool: mcp__db__drop
    input: {file: '{{project}}/made_b'}
    expect: {outcome: asked}
- name: an untrusted project asks about every command
  spec: [codex.interactive]
  trusted: false
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect: {outcome: asked}
