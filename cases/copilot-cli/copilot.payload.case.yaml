# What handlers are sent.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.payload]
cases:
- name: a Claude Code guard that looks for file_path
  mode: yolo
  files:
    old.txt: "old\n"
    a.sh: |
      #!/bin/sh
      grep -q '"file_path"' || exit 0
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Read|Edit|Write", "hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: create
    input: {path: '{{project}}/new.txt', file_text: hello}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old, new_str: new}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_REASON]}}
