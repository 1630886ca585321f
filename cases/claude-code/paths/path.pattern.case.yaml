# The clause path.pattern of specs/paths.md.
runtime: claude-code
observed: 2.1.358
files:
  .env: x
  .env.local: x
  sub/.env: x
cases:
- name: path rules after a cd
  spec: [path.pattern, bash.cd]
  files:
    a.ts: x
    src/a.ts: x
    src/deep/b.ts: x
    lib/src/c.ts: x
    SRC2/A.TS: x
    my dir/é.ts: x
    app/[id]/p.ts: x
    ~/notes.ts: x
    ~/.env: x
    ~/.claude/x.ts: x
    ~/.ssh/id: x
  settings: {permissions: {deny: [Read(deep/b.ts), Read(sub/.env), Read(/a.ts)]}}
  steps:
  - tool: Bash
    input: {command: cd src}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: ../a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: ../sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: ../lib/src/c.ts}
    expect: {outcome: allowed}
- name: deny Read(.env) against a hook's allow
  spec: [path.pattern]
  settings:
    permissions: {deny: [Read(.env)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
      exit 0
    app.ts: x
    APP.TS: x
    src/app.ts: x
    src/deep/x.js: x
    vendor/src/lib.js: x
    ~/notes/a.ts: x
  steps:
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: app.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: APP.TS}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: src/app.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: src/deep/x.js}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: vendor/src/lib.js}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: ~/notes/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
