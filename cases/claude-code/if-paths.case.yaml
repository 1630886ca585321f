# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: if Read(.env)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(.env)}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: asked, fired: []}
- name: if Read(./.env)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(./.env)}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: asked, fired: []}
- name: if Read(*.ts)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(*.ts)}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: if Read(src/**)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(src/**)}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: asked, fired: []}
- name: if Read(/src/**)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(/src/**)}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: asked, fired: []}
- name: if Read(**/src/**)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(**/src/**)}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: asked, fired: []}
- name: if Read(src/*)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(src/*)}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: asked, fired: []}
- name: if Read(src/deep/**)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(src/deep/**)}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: asked, fired: []}
- name: if Read(~/notes/**)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(~/notes/**)}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: if Read(/{{project}}/src/**)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'Read(/{{project}}/src/**)'}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: asked, fired: []}
- name: if Read({{project}}/src/**)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'Read({{project}}/src/**)'}]}]}}
  files:
    hook.sh: |
      exit 2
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
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: asked, fired: []}
- name: if Write(*.ts)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Write(*.ts)}]}]}}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: Write
    input: {file_path: .env, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: sub/.env, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: .env.local, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: app.ts, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Write
    input: {file_path: APP.TS, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/app.ts, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/deep/x.js, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: vendor/src/lib.js, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: ~/notes/a.ts, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: if Write(src/**)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Write(src/**)}]}]}}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: Write
    input: {file_path: .env, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: sub/.env, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: .env.local, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: app.ts, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: APP.TS, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: src/app.ts, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/deep/x.js, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Write
    input: {file_path: vendor/src/lib.js, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: ~/notes/a.ts, content: x}
    expect: {outcome: asked, fired: []}
- name: if Write(/src/**)
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Write(/src/**)}]}]}}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: Write
    input: {file_path: .env, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: sub/.env, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: .env.local, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: app.ts, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: APP.TS, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: src/app.ts, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/deep/x.js, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Write
    input: {file_path: vendor/src/lib.js, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: ~/notes/a.ts, content: x}
    expect: {outcome: asked, fired: []}
- name: if Edit(*.ts) against Write and Edit
  spec: [if.path]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Edit(*.ts)}]}]}}
  files:
    hook.sh: |
      exit 2
    a.ts: x
  steps:
  - tool: Write
    input: {file_path: new.ts, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Edit
    input: {file_path: a.ts, old_string: x, new_string: y}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
