# Several turns in the interactive terminal, which show how far its rules reach.
runtime: copilot-cli
observed: 1.0.102
session: interactive
strict: false
cases:
- name: a hook's question against a deny rule and a later hook
  spec: [copilot.interactive]
  args: [--deny-tool=shell(mkdir)]
  settings: {version: 1, hooks: {sessionStart: [{bash: sh start.sh}], preToolUse: [{bash: sh first.sh}, {bash: sh second.sh}], permissionRequest: [{bash: sh request.sh}], notification: [{bash: sh notify.sh}], postToolUseFailure: [{bash: sh fail.sh}], agentStop: [{bash: sh stop.sh}], sessionEnd: [{bash: sh end.sh}]}}
  files:
    start.sh: |
      cat >/dev/null
    request.sh: |
      cat >/dev/null
    notify.sh: |
      cat >/dev/null
    fail.sh: |
      cat >/dev/null
    stop.sh: |
      cat >/dev/null
    end.sh: |
      cat >/dev/null
    first.sh: |
      case $(cat) in
        *made_e*) echo '{"permissionDecision": "deny", "permissionDecisionReason": "MARK_DENY"}';;
        *made_f*) ;;
        *) echo '{"permissionDecision": "ask", "permissionDecisionReason": "MARK_ASK"}';;
      esac
    second.sh: |
      cat >/dev/null
  steps:
  - tool: bash
    input: {command: touch made_a, description: Run it}
    user: approve
    expect: {outcome: allowed, fired: [first.sh, notify.sh, second.sh], model_sees: {lacks: [MARK_ASK, MARK_DENY]}}
  - tool: bash
    input: {command: mkdir made_b, description: Run it}
    user: approve
    expect: {outcome: allowed, fired: [first.sh, notify.sh, second.sh], model_sees: {lacks: [MARK_ASK, MARK_DENY]}}
  - tool: bash
    input: {command: touch made_c, description: Run it}
    expect: {outcome: asked, fired: [first.sh, notify.sh], model_sees: {contains: [MARK_ASK], lacks: [MARK_DENY]}}
- name: a skill's tools outlast the turn
  spec: [copilot.skill-tools]
  files:
    .github/skills/one/SKILL.md: |
      ---
      name: one
      description: One
      allowed-tools: shell(mkdir), write
      ---
      One.
    .github/skills/two/SKILL.md: |
      ---
      name: two
      description: Two
      allowed-tools: Bash
      ---
      Two.
  steps:
  - tool: skill
    input: {skill: one}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: mkdir made_a, description: Run it}
    expect: {outcome: allowed}
  - tool: create
    input: {path: '{{project}}/made_b', file_text: x}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: touch made_c, description: Run it}
    expect: {outcome: asked}
  - prompt: Two.
    expect: {outcome: allowed}
  - tool: bash
    input: {command: mkdir made_d, description: Run it}
    expect: {outcome: allowed}
  - prompt: Three.
    expect: {outcome: allowed}
  - tool: skill
    input: {skill: two}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: touch made_e, description: Run it}
    expect: {outcome: allowed}
  - prompt: Four.
    expect: {outcome: allowed}
- name: a GPT model under defaultPermissionMode
  spec: [copilot.models]
  env: {COPILOT_MODEL: gpt-5.5}
  files:
    ~/.copilot/settings.json: '{"defaultPermissionMode": "allow-all"}'
    h.sh: |
      cat >/dev/null
    c.sh: |
      cat >/dev/null
    r.sh: |
      cat >/dev/null
  settings: {version: 1, hooks: {preToolUse: [{bash: sh h.sh}], PreToolUse: [{bash: sh c.sh}], permissionRequest: [{bash: sh r.sh}]}}
  steps:
  - tool: apply_patch
    input: {input: "*** Begin Patch\n*** Add File: made_a\n+x\n*** End Patch\n"}
    expect: {outcome: allowed, fired: [c.sh, h.sh, r.sh]}
  - tool: rg
    input: {pattern: x}
    expect: {outcome: allowed, fired: [c.sh, h.sh]}
  - tool: bash
    input: {command: touch ../home/x made_b, description: Run it}
    expect: {outcome: allowed, fired: [c.sh, h.sh, r.sh]}
