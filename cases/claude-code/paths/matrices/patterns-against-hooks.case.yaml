# Path patterns in rules, and the hooks that they outrank.
runtime: claude-code
spec: [path.pattern]
observed: 2.1.358
cases:
- name: deny Read(./.env) against a hook's allow
  settings:
    permissions: {deny: [Read(./.env)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: &files-1
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
      exit 0
    .env: x
    sub/.env: x
    .env.local: x
    app.ts: x
    APP.TS: x
    src/app.ts: x
    src/deep/x.js: x
    vendor/src/lib.js: x
    ~/notes/a.ts: x
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Read(*.ts) against a hook's allow
  settings:
    permissions: {deny: [Read(*.ts)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Read(src/**) against a hook's allow
  settings:
    permissions: {deny: [Read(src/**)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Read(/src/**) against a hook's allow
  settings:
    permissions: {deny: [Read(/src/**)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Read(**/src/**) against a hook's allow
  settings:
    permissions: {deny: [Read(**/src/**)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Read(src/*) against a hook's allow
  settings:
    permissions: {deny: [Read(src/*)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Read(src/deep/**) against a hook's allow
  settings:
    permissions: {deny: [Read(src/deep/**)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Read(~/notes/**) against a hook's allow
  settings:
    permissions: {deny: [Read(~/notes/**)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: denied, by: rule, fired: []}}
- name: deny Read(/{{project}}/src/**) against a hook's allow
  settings:
    permissions: {deny: ['Read(/{{project}}/src/**)']}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Read({{project}}/src/**) against a hook's allow
  settings:
    permissions: {deny: ['Read({{project}}/src/**)']}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: allow Edit(*.ts)
  settings: {permissions: {allow: [Edit(*.ts)]}}
  steps:
  - {tool: Write, input: {file_path: .env, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: app.ts, content: x}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: APP.TS, content: x}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/app.ts, content: x}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/x.js, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: vendor/src/lib.js, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: ~/notes/a.ts, content: x}, expect: {outcome: asked}}
- name: allow Edit(src/**)
  settings: {permissions: {allow: [Edit(src/**)]}}
  steps:
  - {tool: Write, input: {file_path: .env, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: app.ts, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: APP.TS, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/app.ts, content: x}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/x.js, content: x}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: vendor/src/lib.js, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: ~/notes/a.ts, content: x}, expect: {outcome: asked}}
- name: allow Edit(/src/**)
  settings: {permissions: {allow: [Edit(/src/**)]}}
  steps:
  - {tool: Write, input: {file_path: .env, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: app.ts, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: APP.TS, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/app.ts, content: x}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/x.js, content: x}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: vendor/src/lib.js, content: x}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: ~/notes/a.ts, content: x}, expect: {outcome: asked}}
- name: a leading slash in user settings
  user_settings: {permissions: {deny: [Read(/secret.txt)]}}
  files:
    secret.txt: x
    open.txt: x
    ~/.claude/secret.txt: x
  steps:
  - {tool: Read, input: {file_path: secret.txt}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: ~/.claude/secret.txt}, expect: {outcome: denied, by: rule}}
