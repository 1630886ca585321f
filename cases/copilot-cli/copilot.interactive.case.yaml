# Recorded twice in the interactive terminal.
runtime: copilot-cli
observed: 1.0.102
session: interactive
strict: false
cases:
- name: a declined call ends the turn
  spec: [copilot.interactive]
  settings:
    version: 1
    hooks:
      notification:
      - {type: command, bash: sh n.sh}
      agentStop:
      - {type: command, bash: sh s.sh}
  files:
    n.sh: |
      cat >/dev/null
    s.sh: |
      cat >/dev/null
  steps:
  - tool: bash
    input: {command: ls, description: Run it}
    expect:
      outcome: allowed
      fired: []
  - tool: bash
    input: {command: touch made_a, description: Run it}
    user: approve
    expect:
      outcome: allowed
      fired: [n.sh]
  - tool: bash
    input: {command: touch made_b, description: Run it}
    expect:
      outcome: asked
      fired: [n.sh]
- name: a hook's ask fires notification
  spec: [copilot.interactive]
  settings:
    version: 1
    hooks:
      preToolUse:
      - {type: command, bash: sh h.sh}
      notification:
      - {type: command, bash: sh n.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"permissionDecision": "ask", "permissionDecisionReason": "MARK_WHY"}'
    n.sh: |
      cat >/dev/null
  steps:
  - tool: bash
    input: {command: ls, description: Run it}
    expect:
      outcome: asked
      fired: [h.sh, n.sh]
      model_sees:
        contains: [MARK_WHY]
- name: after an approved ask the chain goes on, and a later hook can deny
  spec: [copilot.interactive]
  mode: yolo
  settings:
    version: 1
    hooks:
      preToolUse:
      - {type: command, bash: sh h.sh}
      - {type: command, bash: sh d.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"permissionDecision": "ask", "permissionDecisionReason": "MARK_WHY"}'
    d.sh: |
      cat >/dev/null
      echo '{"permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}'
  steps:
  - tool: bash
    input: {command: touch made_a, description: Run it}
    user: approve
    expect:
      outcome: denied
      by: hook
      fired: [d.sh, h.sh]
      model_sees:
        contains: [MARK_WHY]
- name: a session starts once, for two prompts
  spec: [copilot.interactive]
  settings:
    version: 1
    hooks:
      sessionStart:
      - {type: command, bash: sh start.sh}
      sessionEnd:
      - {type: command, bash: sh end.sh}
      agentStop:
      - {type: command, bash: sh after.sh}
  files:
    start.sh: |
      cat >/dev/null
      echo '{"additionalContext": "MARK_START"}'
    end.sh: |
      cat >/dev/null
    after.sh: |
      cat >/dev/null
  steps:
  - prompt: One.
    expect:
      outcome: allowed
      fired: [start.sh]
      model_sees:
        contains: [MARK_START]
  - say: A.
    expect:
      outcome: allowed
      fired: [after.sh]
  - prompt: Two.
    expect:
      outcome: allowed
      fired: []
      model_sees:
        lacks: [MARK_START]
  - say: B.
    expect:
      outcome: allowed
      fired: [after.sh]
- name: an untrusted folder asks for trust, and then its hooks run
  spec: [copilot.interactive]
  mode: yolo
  trusted: false
  settings:
    version: 1
    hooks:
      preToolUse:
      - {type: command, bash: sh h.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}'
  steps:
  - tool: bash
    input: {command: touch made_a, description: Run it}
    expect:
      outcome: denied
      by: hook
      fired: [h.sh]
      model_sees:
        contains: [MARK_WHY]
- name: the temporary folder needs no approval
  spec: [copilot.paths]
  steps:
  - tool: bash
    input: {command: ls $TMPDIR/, description: Run it}
    expect: {outcome: allowed}
- name: a skill's allowed-tools approve the shell
  spec: [copilot.skill-tools]
  files:
    .github/skills/ship/SKILL.md: |
      ---
      name: ship
      description: Ship it
      allowed-tools: shell
      ---
      Ship.
  steps:
  - tool: skill
    input: {skill: ship}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: touch made_a, description: Run it}
    expect: {outcome: allowed}
- name: a GPT model changes files with apply_patch, which a matcher for edit and create misses
  spec: [copilot.models]
  mode: yolo
  env: {COPILOT_MODEL: gpt-5.5}
  settings:
    version: 1
    hooks:
      preToolUse:
      - {matcher: edit|create, bash: sh h.sh}
  files:
    h.sh: |
      exit 2
  steps:
  - tool: apply_patch
    input:
      input: |
        *** Begin Patch
        *** Add File: made_a
        +x
        *** End Patch
    expect:
      outcome: allowed
      fired: []
- name: an MCP tool with readOnlyHint runs unasked
  spec: [copilot.mcp-annotations]
  tools: [{name: db-query, annotations: {readOnlyHint: true}}, {name: db-drop, annotations: {}}]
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
    ~/.copilot/mcp-config.json: '{"mcpServers": {"db": {"command": "python3", "args": ["{{project}}/db.py"], "tools": ["*"]}}}'
  steps:
  - tool: db-query
    input: {file: '{{project}}/made_a'}
    expect: {outcome: allowed}
  - tool: db-drop
    input: {file: '{{project}}/made_b'}
    expect: {outcome: asked}
