# The clause if.path of specs/filters.md.
runtime: claude-code
spec: [if.path]
observed: 2.1.358
cases:
- name: if Read(.env)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(.env)}]}]}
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
