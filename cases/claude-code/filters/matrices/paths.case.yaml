# Path patterns in an `if` filter.
runtime: claude-code
spec: [if.path]
observed: 2.1.358
cases:
- name: if Read(./.env)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(./.env)}]}]}
  files: &files-1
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
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: asked, fired: []}}
- name: if Read(*.ts)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(*.ts)}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: if Read(src/**)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(src/**)}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: asked, fired: []}}
- name: if Read(/src/**)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(/src/**)}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: asked, fired: []}}
- name: if Read(**/src/**)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(**/src/**)}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: asked, fired: []}}
- name: if Read(src/*)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(src/*)}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: asked, fired: []}}
- name: if Read(src/deep/**)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(src/deep/**)}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: asked, fired: []}}
- name: if Read(~/notes/**)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(~/notes/**)}]}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: if Read(/{{project}}/src/**)
  settings:
    hooks:
      PreToolUse:
      - {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'Read(/{{project}}/src/**)'}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: asked, fired: []}}
- name: if Read({{project}}/src/**)
  settings:
    hooks:
      PreToolUse:
      - {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'Read({{project}}/src/**)'}]}
  files: *files-1
  steps:
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: APP.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/app.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/deep/x.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: vendor/src/lib.js}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: ~/notes/a.ts}, expect: {outcome: asked, fired: []}}
- name: if Write(*.ts)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Write(*.ts)}]}]}
  files:
    hook.sh: |
      exit 2
  steps:
  - {tool: Write, input: {file_path: .env, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: sub/.env, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: .env.local, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: app.ts, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: APP.TS, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/app.ts, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/deep/x.js, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: vendor/src/lib.js, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: ~/notes/a.ts, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: if Write(src/**)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Write(src/**)}]}]}
  files:
    hook.sh: |
      exit 2
  steps:
  - {tool: Write, input: {file_path: .env, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: sub/.env, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: .env.local, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: app.ts, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: APP.TS, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: src/app.ts, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/deep/x.js, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: vendor/src/lib.js, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: ~/notes/a.ts, content: x}, expect: {outcome: asked, fired: []}}
- name: if Write(/src/**)
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Write(/src/**)}]}]}
  files:
    hook.sh: |
      exit 2
  steps:
  - {tool: Write, input: {file_path: .env, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: sub/.env, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: .env.local, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: app.ts, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: APP.TS, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: src/app.ts, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/deep/x.js, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: vendor/src/lib.js, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: ~/notes/a.ts, content: x}, expect: {outcome: asked, fired: []}}
- name: if Edit(*.ts) against Write and Edit
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Edit(*.ts)}]}]}
  files:
    hook.sh: |
      exit 2
    a.ts: x
  steps:
  - {tool: Write, input: {file_path: new.ts, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed, fired: []}}
  - tool: Edit
    input: {file_path: a.ts, old_string: x, new_string: y}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: path filters over a tree
  files:
    a.ts: x
    .env: x
    .env.local: x
    src/a.ts: x
    src/deep/b.ts: x
    lib/src/c.ts: x
    SRC2/A.TS: x
    sub/.env: x
    my dir/é.ts: x
    app/[id]/p.ts: x
    ~/notes.ts: x
    ~/.env: x
    ~/.claude/x.ts: x
    ~/.ssh/id: x
    h0.sh: ''
    h1.sh: ''
    h2.sh: ''
    h3.sh: ''
    h4.sh: ''
    h5.sh: ''
    h6.sh: ''
    h7.sh: ''
    h8.sh: ''
    h9.sh: ''
    h10.sh: ''
    h11.sh: ''
    h12.sh: ''
    h13.sh: ''
    h14.sh: ''
    h15.sh: ''
    h16.sh: ''
    h17.sh: ''
    h18.sh: ''
    h19.sh: ''
    h20.sh: ''
    h21.sh: ''
    h22.sh: ''
    h23.sh: ''
    h24.sh: ''
    h25.sh: ''
    h26.sh: ''
    h27.sh: ''
    h28.sh: ''
    h29.sh: ''
    h30.sh: ''
    h31.sh: ''
    h32.sh: ''
    h33.sh: ''
    h34.sh: ''
    h35.sh: ''
    h36.sh: ''
    h37.sh: ''
    h38.sh: ''
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h0.sh, if: Read(*.ts)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h1.sh, if: Read(**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h2.sh, if: Read(**/*)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h3.sh, if: Read(**/*.ts)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h4.sh, if: Read(.env)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h5.sh, if: Read(./.env)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h6.sh, if: Read(/.env)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h7.sh, if: Read(.env*)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h8.sh, if: Read(**/.env)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h9.sh, if: Read(src)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h10.sh, if: Read(src/)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h11.sh, if: Read(src/*)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h12.sh, if: Read(src/**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h13.sh, if: Read(./src/**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h14.sh, if: Read(/src/**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h15.sh, if: Read(**/src/**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h16.sh, if: Read(src/**/*.ts)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h17.sh, if: Read(src/*.ts)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h18.sh, if: Read(src2/**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h19.sh, if: Read(*/a.ts)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h20.sh, if: 'Read(?.ts)'}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h21.sh, if: 'Read([ab].ts)'}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h22.sh, if: 'Read(*.{ts,js})'}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h23.sh, if: Read(my dir/**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h24.sh, if: 'Read(app/[id]/**)'}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h25.sh, if: 'Read(app/\[id\]/**)'}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h26.sh, if: Read(~/*.ts)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h27.sh, if: Read(~/.ssh/**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h28.sh, if: Read(~/**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h29.sh, if: 'Read(/{{project}}/src/**)'}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h30.sh, if: 'Read({{project}}/src/**)'}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h31.sh, if: Read(//**/.env)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h32.sh, if: Read(../home/**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h33.sh, if: Read(src/../a.ts)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h34.sh, if: Read(/)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h35.sh, if: Read(.)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h36.sh, if: Read(./)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h37.sh, if: Read(./**)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h38.sh, if: Read(*)}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed, fired: [h0.sh, h1.sh, h19.sh, h2.sh, h20.sh, h21.sh, h3.sh, h37.sh, h38.sh]}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: [h1.sh, h2.sh, h31.sh, h37.sh, h38.sh, h4.sh, h5.sh, h6.sh, h7.sh, h8.sh]}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: [h1.sh, h2.sh, h37.sh, h38.sh, h7.sh]}
  - tool: Read
    input: {file_path: src/a.ts}
    expect:
      outcome: allowed
      fired: [h0.sh, h1.sh, h10.sh, h11.sh, h12.sh, h13.sh, h14.sh, h15.sh, h16.sh, h17.sh, h19.sh, h2.sh, h20.sh,
        h21.sh, h29.sh, h3.sh, h37.sh, h38.sh, h9.sh]
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect:
      outcome: allowed
      fired: [h0.sh, h1.sh, h10.sh, h11.sh, h12.sh, h13.sh, h14.sh, h15.sh, h16.sh, h2.sh, h20.sh, h21.sh, h29.sh,
        h3.sh, h37.sh, h38.sh, h9.sh]
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed, fired: [h0.sh, h1.sh, h10.sh, h15.sh, h2.sh, h20.sh, h3.sh, h37.sh, h38.sh, h9.sh]}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed, fired: [h0.sh, h1.sh, h18.sh, h19.sh, h2.sh, h20.sh, h21.sh, h3.sh, h37.sh, h38.sh]}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: [h1.sh, h2.sh, h31.sh, h37.sh, h38.sh, h4.sh, h5.sh, h7.sh, h8.sh]}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed, fired: [h0.sh, h1.sh, h2.sh, h20.sh, h23.sh, h3.sh, h37.sh, h38.sh]}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed, fired: [h0.sh, h1.sh, h2.sh, h20.sh, h25.sh, h3.sh, h37.sh, h38.sh]}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked, fired: [h0.sh, h1.sh, h2.sh, h26.sh, h28.sh, h3.sh, h38.sh]}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked, fired: [h1.sh, h2.sh, h28.sh, h31.sh, h38.sh, h8.sh]}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked, fired: [h0.sh, h1.sh, h2.sh, h28.sh, h3.sh, h38.sh]}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked, fired: [h1.sh, h2.sh, h27.sh, h28.sh, h38.sh]}
- name: a path filter in the user settings
  files:
    a.ts: x
    .env: x
    .env.local: x
    src/a.ts: x
    src/deep/b.ts: x
    lib/src/c.ts: x
    SRC2/A.TS: x
    sub/.env: x
    my dir/é.ts: x
    app/[id]/p.ts: x
    ~/notes.ts: x
    ~/.env: x
    ~/.claude/x.ts: x
    ~/.ssh/id: x
    hook.sh: ''
  user_settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(/*.ts)}]}]}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked, fired: []}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked, fired: []}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked, fired: []}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked, fired: []}}
