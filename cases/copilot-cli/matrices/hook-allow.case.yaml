# What an allow from preToolUse gets past, by the other handlers that are configured.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.hook-allow]
args: [--deny-tool=db(drop)]
files:
  old.txt: "old\n"
  secret.txt: "x\n"
  ~/notes.txt: "x\n"
  pre.sh: |
    #!/bin/sh
    echo '{"permissionDecision":"allow"}'
  ask.sh: "#!/bin/sh\nexit 0\n"
cases:
- name: every kind of call, with no other handler
  args: [--deny-tool=db(drop), --deny-tool=write(.env), --deny-tool=read(secret.txt)]
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}]}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: create, input: {path: '{{project}}/.env', file_text: hello}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/secret.txt'}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: y}, expect: {outcome: allowed, fired: [pre.sh]}}
- name: every kind of call, with a permissionRequest handler
  args: [--deny-tool=db(drop), --deny-tool=write(.env), --deny-tool=read(secret.txt)]
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}]}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [pre.sh, ask.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: asked, fired: [pre.sh, ask.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: asked, fired: [pre.sh, ask.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: denied, by: rule, fired: [pre.sh, ask.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [pre.sh, ask.sh]}}
  - {tool: create, input: {path: '{{project}}/.env', file_text: hello}, expect: {outcome: denied, by: rule, fired: [pre.sh, ask.sh]}}
  - {tool: grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/secret.txt'}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: y}, expect: {outcome: asked, fired: [pre.sh, ask.sh]}}
- name: every kind of call, with a permissionRequest handler that selects none
  args: [--deny-tool=db(drop), --deny-tool=write(.env), --deny-tool=read(secret.txt)]
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh, matcher: nothing}]}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: create, input: {path: '{{project}}/.env', file_text: hello}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/secret.txt'}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: y}, expect: {outcome: asked, fired: [pre.sh]}}
- name: with an empty list under permissionRequest
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: []}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'cat {{home}}/notes.txt', description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
- name: with a handler under PermissionRequest
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], PermissionRequest: [{bash: ./ask.sh}]}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [pre.sh, ask.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: denied, by: rule, fired: [pre.sh, ask.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'cat {{home}}/notes.txt', description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
- name: with the user's permissionRequest handler
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}]}}
  user_settings: {version: 1, hooks: {permissionRequest: [{bash: ./ask.sh}]}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: denied, by: rule, fired: [ask.sh, pre.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'cat {{home}}/notes.txt', description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
- name: with Claude Code's PermissionRequest handler
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}]}}
  files: {.claude/settings.json: '{"hooks": {"PermissionRequest": [{"hooks": [{"type": "command", "command": "./ask.sh"}]}]}}'}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: denied, by: rule, fired: [ask.sh, pre.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'cat {{home}}/notes.txt', description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
- name: with a notification handler
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], notification: [{bash: ./ask.sh}]}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'cat {{home}}/notes.txt', description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
- name: when all tools are allowed
  mode: allow-all-tools
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}]}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'cat {{home}}/notes.txt', description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
- name: when all tools are allowed, with a permissionRequest handler
  mode: allow-all-tools
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}]}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: allowed, fired: [pre.sh, ask.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: denied, by: rule, fired: [pre.sh, ask.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'cat {{home}}/notes.txt', description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
- name: in yolo
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}]}}
  steps:
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: hello}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: db-drop, input: {sql: x}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{home}}/notes.txt'}, expect: {outcome: allowed, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'cat {{home}}/notes.txt', description: Run it}, expect: {outcome: allowed, fired: [pre.sh]}}
