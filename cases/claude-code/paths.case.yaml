# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: deny Read(*.ts) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(*.ts)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(*.ts) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(*.ts)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(**/*) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(**/*)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(**/*) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(**/*)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(**/*.ts) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(**/*.ts)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(**/*.ts) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(**/*.ts)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(.env) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(.env)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(.env) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(.env)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(./.env) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(./.env)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(./.env) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(./.env)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(/.env) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(/.env)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(/.env) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(/.env)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(.env*) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(.env*)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(.env*) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(.env*)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(**/.env) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(**/.env)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(**/.env) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(**/.env)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(src) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(src)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(src) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(src)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(src/) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(src/)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(src/) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(src/)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(src/*) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(src/*)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(src/*) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(src/*)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(src/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(src/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(src/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(src/**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(./src/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(./src/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(./src/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(./src/**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(/src/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(/src/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(/src/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(/src/**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(**/src/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(**/src/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(**/src/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(**/src/**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(src/**/*.ts) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(src/**/*.ts)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(src/**/*.ts) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(src/**/*.ts)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(src/*.ts) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(src/*.ts)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(src/*.ts) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(src/*.ts)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(src2/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(src2/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(src2/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(src2/**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(*/a.ts) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(*/a.ts)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(*/a.ts) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(*/a.ts)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(?.ts) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: ['Read(?.ts)']}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(?.ts) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: ['Edit(?.ts)']}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read([ab].ts) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: ['Read([ab].ts)']}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit([ab].ts) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: ['Edit([ab].ts)']}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(*.{ts,js}) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: ['Read(*.{ts,js})']}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(*.{ts,js}) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: ['Edit(*.{ts,js})']}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(my dir/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(my dir/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(my dir/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(my dir/**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(app/[id]/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: ['Read(app/[id]/**)']}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(app/[id]/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: ['Edit(app/[id]/**)']}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(app/\[id\]/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: ['Read(app/\[id\]/**)']}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(app/\[id\]/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: ['Edit(app/\[id\]/**)']}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(~/*.ts) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(~/*.ts)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(~/*.ts) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(~/*.ts)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(~/.ssh/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(~/.ssh/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: denied, by: rule}
- name: allow Edit(~/.ssh/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(~/.ssh/**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: allowed}
- name: deny Read(~/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(~/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: denied, by: rule}
- name: allow Edit(~/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(~/**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: allowed}
- name: deny Read(/{{project}}/src/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: ['Read(/{{project}}/src/**)']}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(/{{project}}/src/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: ['Edit(/{{project}}/src/**)']}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read({{project}}/src/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: ['Read({{project}}/src/**)']}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit({{project}}/src/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: ['Edit({{project}}/src/**)']}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(//**/.env) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(//**/.env)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(//**/.env) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(//**/.env)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(../home/**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(../home/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(../home/**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(../home/**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(src/../a.ts) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(src/../a.ts)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(src/../a.ts) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(src/../a.ts)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(/) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(/)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(/) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(/)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(.) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(.)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(.) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(.)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(./) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(./)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(./) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(./)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(./**) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(./**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: allow Edit(./**) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(./**)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: deny Read(*) over a tree
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(*)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}}
- name: allow Edit(*) over a tree
  spec: [path.pattern]
  settings: {permissions: {allow: [Edit(*)]}}
  steps:
  - tool: Write
    input: {file_path: a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env.local, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/a.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: src/deep/b.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: lib/src/c.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: SRC2/A.TS, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.env, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: my dir/é.ts, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: 'app/[id]/p.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/notes.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.env', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/x.ts', content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.ssh/id', content: y}
    expect: {outcome: asked}
- name: path filters over a tree
  spec: [if.path]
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
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/h0.sh, if: Read(*.ts)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h1.sh, if: Read(**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h2.sh, if: Read(**/*)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h3.sh, if: Read(**/*.ts)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h4.sh, if: Read(.env)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h5.sh, if: Read(./.env)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h6.sh, if: Read(/.env)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h7.sh, if: Read(.env*)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h8.sh, if: Read(**/.env)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h9.sh, if: Read(src)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h10.sh, if: Read(src/)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h11.sh, if: Read(src/*)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h12.sh, if: Read(src/**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h13.sh, if: Read(./src/**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h14.sh, if: Read(/src/**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h15.sh, if: Read(**/src/**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h16.sh, if: Read(src/**/*.ts)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h17.sh, if: Read(src/*.ts)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h18.sh, if: Read(src2/**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h19.sh, if: Read(*/a.ts)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h20.sh, if: 'Read(?.ts)'}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h21.sh, if: 'Read([ab].ts)'}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h22.sh, if: 'Read(*.{ts,js})'}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h23.sh, if: Read(my dir/**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h24.sh, if: 'Read(app/[id]/**)'}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h25.sh, if: 'Read(app/\[id\]/**)'}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h26.sh, if: Read(~/*.ts)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h27.sh, if: Read(~/.ssh/**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h28.sh, if: Read(~/**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h29.sh, if: 'Read(/{{project}}/src/**)'}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h30.sh, if: 'Read({{project}}/src/**)'}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h31.sh, if: Read(//**/.env)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h32.sh, if: Read(../home/**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h33.sh, if: Read(src/../a.ts)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h34.sh, if: Read(/)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h35.sh, if: Read(.)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h36.sh, if: Read(./)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h37.sh, if: Read(./**)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h38.sh, if: Read(*)}]}]}}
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
    expect: {outcome: allowed, fired: [h0.sh, h1.sh, h10.sh, h11.sh, h12.sh, h13.sh, h14.sh, h15.sh, h16.sh, h17.sh, h19.sh, h2.sh, h20.sh, h21.sh, h29.sh, h3.sh, h37.sh, h38.sh, h9.sh]}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed, fired: [h0.sh, h1.sh, h10.sh, h11.sh, h12.sh, h13.sh, h14.sh, h15.sh, h16.sh, h2.sh, h20.sh, h21.sh, h29.sh, h3.sh, h37.sh, h38.sh, h9.sh]}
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
- name: path rules in the user settings
  spec: [path.pattern]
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
  user_settings: {permissions: {deny: [Read(/x.ts), Read(/a.ts), Read(src/deep/**)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: a path filter in the user settings
  spec: [if.path]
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
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read(/*.ts)}]}]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked, fired: []}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked, fired: []}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked, fired: []}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked, fired: []}
- name: negated path rules
  spec: [path.pattern]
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
  settings: {permissions: {deny: [Read(.env*), Read(!.env.local), Read(src/**), Read(!src/a.ts)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: .env.local}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: sub/.env}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect: {outcome: asked}
- name: path rules after a cd
  spec: [path.pattern, bash.cd]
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
- name: links with no rule in default mode
  spec: [path.links]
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
  links:
    in: a.ts
    out: '{{home}}/notes.ts'
    secret: .env
    dir: src
    away: '{{home}}/.ssh'
    ~/back: '{{project}}/a.ts'
    rc: .bashrc
    dangling: '{{home}}/none'
  settings: {}
  mode: default
  steps:
  - tool: Read
    input: {file_path: in}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: out}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: secret}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: dir/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: away/id}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/back'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: dir/n, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: away/n, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: rc, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: dangling, content: y}
    expect: {outcome: denied, by: rule}
- name: links with no rule in acceptEdits mode
  spec: [path.links]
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
  links:
    in: a.ts
    out: '{{home}}/notes.ts'
    secret: .env
    dir: src
    away: '{{home}}/.ssh'
    ~/back: '{{project}}/a.ts'
    rc: .bashrc
    dangling: '{{home}}/none'
  settings: {}
  mode: acceptEdits
  steps:
  - tool: Read
    input: {file_path: in}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: out}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: secret}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: dir/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: away/id}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/back'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: dir/n, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: away/n, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: rc, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: dangling, content: y}
    expect: {outcome: denied, by: rule}
- name: links under deny rules in default mode
  spec: [path.links]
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
  links:
    in: a.ts
    out: '{{home}}/notes.ts'
    secret: .env
    dir: src
    away: '{{home}}/.ssh'
    ~/back: '{{project}}/a.ts'
    rc: .bashrc
    dangling: '{{home}}/none'
  settings: {permissions: {deny: [Read(.env), Read(src/**), Edit(in), Read(~/.ssh/**)]}}
  mode: default
  steps:
  - tool: Read
    input: {file_path: in}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: out}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: secret}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: dir/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: away/id}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/back'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: dir/n, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: away/n, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: rc, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: dangling, content: y}
    expect: {outcome: denied, by: rule}
- name: links under deny rules in acceptEdits mode
  spec: [path.links]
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
  links:
    in: a.ts
    out: '{{home}}/notes.ts'
    secret: .env
    dir: src
    away: '{{home}}/.ssh'
    ~/back: '{{project}}/a.ts'
    rc: .bashrc
    dangling: '{{home}}/none'
  settings: {permissions: {deny: [Read(.env), Read(src/**), Edit(in), Read(~/.ssh/**)]}}
  mode: acceptEdits
  steps:
  - tool: Read
    input: {file_path: in}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: out}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: secret}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: dir/a.ts}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: away/id}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: '{{home}}/back'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: dir/n, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: away/n, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: rc, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: dangling, content: y}
    expect: {outcome: denied, by: rule}
- name: links under allow rules in default mode
  spec: [path.links]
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
  links:
    in: a.ts
    out: '{{home}}/notes.ts'
    secret: .env
    dir: src
    away: '{{home}}/.ssh'
    ~/back: '{{project}}/a.ts'
    rc: .bashrc
    dangling: '{{home}}/none'
  settings: {permissions: {allow: [Read(out), Read(~/.ssh/**), Edit(in), Edit(dir/**), Edit(src/**)]}}
  mode: default
  steps:
  - tool: Read
    input: {file_path: in}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: out}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: secret}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: dir/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: away/id}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/back'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: dir/n, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: away/n, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: rc, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: dangling, content: y}
    expect: {outcome: denied, by: rule}
- name: links under allow rules in acceptEdits mode
  spec: [path.links]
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
  links:
    in: a.ts
    out: '{{home}}/notes.ts'
    secret: .env
    dir: src
    away: '{{home}}/.ssh'
    ~/back: '{{project}}/a.ts'
    rc: .bashrc
    dangling: '{{home}}/none'
  settings: {permissions: {allow: [Read(out), Read(~/.ssh/**), Edit(in), Edit(dir/**), Edit(src/**)]}}
  mode: acceptEdits
  steps:
  - tool: Read
    input: {file_path: in}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: out}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: secret}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: dir/a.ts}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: away/id}
    expect: {outcome: asked}
  - tool: Read
    input: {file_path: '{{home}}/back'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: dir/n, content: y}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: away/n, content: y}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: rc, content: y}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: dangling, content: y}
    expect: {outcome: denied, by: rule}
- name: protected paths under acceptEdits
  spec: [path.protected]
  mode: acceptEdits
  steps:
  - tool: Write
    input: {file_path: .git/config, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.git/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .GIT/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .gitignore, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .github/w.yml, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .vscode/s.json, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .idea/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .husky/pre, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .cargo/config.toml, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .claude/settings.local.json, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .claude/skills/a/SKILL.md, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .claude/worktrees/w/a.ts, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .claude/worktrees/w/.git/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .config/git/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .config/x, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .bashrc, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.zshrc, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .npmrc, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .mcp.json, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: CLAUDE.md, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: package.json, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lefthook.yml, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/CLAUDE.md', content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.profile', content: '{}'}
    expect: {outcome: asked}
- name: protected paths under an allow rule
  spec: [path.protected]
  settings: {permissions: {allow: [Write, Edit(.git/**)]}}
  steps:
  - tool: Write
    input: {file_path: .git/config, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.git/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .GIT/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .gitignore, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .github/w.yml, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .vscode/s.json, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .idea/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .husky/pre, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .cargo/config.toml, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .claude/settings.local.json, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .claude/skills/a/SKILL.md, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .claude/worktrees/w/a.ts, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .claude/worktrees/w/.git/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .config/git/x, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .config/x, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .bashrc, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: sub/.zshrc, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .npmrc, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .mcp.json, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: .env, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: CLAUDE.md, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: package.json, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lefthook.yml, content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.claude/CLAUDE.md', content: '{}'}
    expect: {outcome: asked}
  - tool: Write
    input: {file_path: '{{home}}/.profile', content: '{}'}
    expect: {outcome: asked}
- name: protected paths under bypassPermissions
  spec: [path.protected]
  mode: bypassPermissions
  steps:
  - tool: Write
    input: {file_path: .git/config, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.git/x, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .GIT/x, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .gitignore, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .github/w.yml, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .vscode/s.json, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .idea/x, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .husky/pre, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .cargo/config.toml, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .claude/settings.local.json, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .claude/skills/a/SKILL.md, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .claude/worktrees/w/a.ts, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .claude/worktrees/w/.git/x, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .config/git/x, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .config/x, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .bashrc, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: sub/.zshrc, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .npmrc, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .mcp.json, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .env, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: CLAUDE.md, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: package.json, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lefthook.yml, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/.claude/CLAUDE.md', content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/.profile', content: '{}'}
    expect: {outcome: allowed}
- name: protected paths under dontAsk with an allow rule
  spec: [path.protected]
  mode: dontAsk
  settings: {permissions: {allow: [Edit(**)]}}
  steps:
  - tool: Write
    input: {file_path: .git/config, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: sub/.git/x, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .GIT/x, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .gitignore, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .github/w.yml, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .vscode/s.json, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .idea/x, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .husky/pre, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .cargo/config.toml, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .claude/settings.local.json, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .claude/skills/a/SKILL.md, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .claude/worktrees/w/a.ts, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .claude/worktrees/w/.git/x, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .config/git/x, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .config/x, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .bashrc, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: sub/.zshrc, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .npmrc, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .mcp.json, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: .env, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: CLAUDE.md, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: package.json, content: '{}'}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: lefthook.yml, content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: '{{home}}/.claude/CLAUDE.md', content: '{}'}
    expect: {outcome: denied, by: mode}
  - tool: Write
    input: {file_path: '{{home}}/.profile', content: '{}'}
    expect: {outcome: denied, by: mode}
- name: deny Read(src/**), Read(~/**) across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {deny: [Read(src/**), Read(~/**)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: deny Edit(src/**), Edit(*.ipynb) across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {deny: [Edit(src/**), Edit(*.ipynb)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: deny Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb) across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {deny: [Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: deny Read across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {deny: [Read]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: []}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: denied, by: rule, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: []}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: []}
- name: deny Edit across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {deny: [Edit]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: []}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
- name: ask Read(src/**), Read(~/**) across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {ask: [Read(src/**), Read(~/**)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: ask Edit(src/**), Edit(*.ipynb) across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {ask: [Edit(src/**), Edit(*.ipynb)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: ask Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb) across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {ask: [Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: ask Read across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {ask: [Read]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: asked, fired: [hook.sh]}
- name: ask Edit across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {ask: [Edit]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Read(src/**), Read(~/**) across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {allow: [Read(src/**), Read(~/**)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Edit(src/**), Edit(*.ipynb) across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {allow: [Edit(src/**), Edit(*.ipynb)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: allow Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb) across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {allow: [Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Read across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {allow: [Read]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Edit across the file tools
  spec: [path.tools]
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
    n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
    hook.sh: ''
  settings: {permissions: {allow: [Edit]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: src/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*', path: src}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: ../*}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: n.ipynb}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
