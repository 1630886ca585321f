# Each path pattern, as a rule, against the same tree of files.
runtime: claude-code
spec: [path.pattern]
observed: 2.1.358
cases:
- name: deny Read(*.ts) over a tree
  files: &files-1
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
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(*.ts) over a tree
  settings: {permissions: {allow: [Edit(*.ts)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(**) over a tree
  settings: {permissions: {allow: [Edit(**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(**/*) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(**/*)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(**/*) over a tree
  settings: {permissions: {allow: [Edit(**/*)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(**/*.ts) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(**/*.ts)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(**/*.ts) over a tree
  settings: {permissions: {allow: [Edit(**/*.ts)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(.env) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(.env)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(.env) over a tree
  settings: {permissions: {allow: [Edit(.env)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(./.env) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(./.env)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(./.env) over a tree
  settings: {permissions: {allow: [Edit(./.env)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(/.env) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(/.env)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(/.env) over a tree
  settings: {permissions: {allow: [Edit(/.env)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(.env*) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(.env*)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(.env*) over a tree
  settings: {permissions: {allow: [Edit(.env*)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(**/.env) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(**/.env)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(**/.env) over a tree
  settings: {permissions: {allow: [Edit(**/.env)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(src) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(src)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(src) over a tree
  settings: {permissions: {allow: [Edit(src)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(src/) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(src/)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(src/) over a tree
  settings: {permissions: {allow: [Edit(src/)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(src/*) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(src/*)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(src/*) over a tree
  settings: {permissions: {allow: [Edit(src/*)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(src/**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(src/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(src/**) over a tree
  settings: {permissions: {allow: [Edit(src/**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(./src/**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(./src/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(./src/**) over a tree
  settings: {permissions: {allow: [Edit(./src/**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(/src/**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(/src/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(/src/**) over a tree
  settings: {permissions: {allow: [Edit(/src/**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(**/src/**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(**/src/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(**/src/**) over a tree
  settings: {permissions: {allow: [Edit(**/src/**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(src/**/*.ts) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(src/**/*.ts)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(src/**/*.ts) over a tree
  settings: {permissions: {allow: [Edit(src/**/*.ts)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(src/*.ts) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(src/*.ts)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(src/*.ts) over a tree
  settings: {permissions: {allow: [Edit(src/*.ts)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(src2/**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(src2/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(src2/**) over a tree
  settings: {permissions: {allow: [Edit(src2/**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(*/a.ts) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(*/a.ts)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(*/a.ts) over a tree
  settings: {permissions: {allow: [Edit(*/a.ts)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(?.ts) over a tree
  files: *files-1
  settings: {permissions: {deny: ['Read(?.ts)']}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(?.ts) over a tree
  settings: {permissions: {allow: ['Edit(?.ts)']}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read([ab].ts) over a tree
  files: *files-1
  settings: {permissions: {deny: ['Read([ab].ts)']}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit([ab].ts) over a tree
  settings: {permissions: {allow: ['Edit([ab].ts)']}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(*.{ts,js}) over a tree
  files: *files-1
  settings: {permissions: {deny: ['Read(*.{ts,js})']}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(*.{ts,js}) over a tree
  settings: {permissions: {allow: ['Edit(*.{ts,js})']}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(my dir/**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(my dir/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(my dir/**) over a tree
  settings: {permissions: {allow: [Edit(my dir/**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(app/[id]/**) over a tree
  files: *files-1
  settings: {permissions: {deny: ['Read(app/[id]/**)']}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(app/[id]/**) over a tree
  settings: {permissions: {allow: ['Edit(app/[id]/**)']}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(app/\[id\]/**) over a tree
  files: *files-1
  settings: {permissions: {deny: ['Read(app/\[id\]/**)']}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(app/\[id\]/**) over a tree
  settings: {permissions: {allow: ['Edit(app/\[id\]/**)']}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(~/*.ts) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(~/*.ts)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(~/*.ts) over a tree
  settings: {permissions: {allow: [Edit(~/*.ts)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(~/.ssh/**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(~/.ssh/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: denied, by: rule}}
- name: allow Edit(~/.ssh/**) over a tree
  settings: {permissions: {allow: [Edit(~/.ssh/**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: allowed}}
- name: deny Read(~/**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(~/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: denied, by: rule}}
- name: allow Edit(~/**) over a tree
  settings: {permissions: {allow: [Edit(~/**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: allowed}}
- name: deny Read(/{{project}}/src/**) over a tree
  files: *files-1
  settings: {permissions: {deny: ['Read(/{{project}}/src/**)']}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(/{{project}}/src/**) over a tree
  settings: {permissions: {allow: ['Edit(/{{project}}/src/**)']}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read({{project}}/src/**) over a tree
  files: *files-1
  settings: {permissions: {deny: ['Read({{project}}/src/**)']}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit({{project}}/src/**) over a tree
  settings: {permissions: {allow: ['Edit({{project}}/src/**)']}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(//**/.env) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(//**/.env)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(//**/.env) over a tree
  settings: {permissions: {allow: [Edit(//**/.env)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(../home/**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(../home/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(../home/**) over a tree
  settings: {permissions: {allow: [Edit(../home/**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(src/../a.ts) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(src/../a.ts)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(src/../a.ts) over a tree
  settings: {permissions: {allow: [Edit(src/../a.ts)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(/) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(/)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(/) over a tree
  settings: {permissions: {allow: [Edit(/)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(.) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(.)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(.) over a tree
  settings: {permissions: {allow: [Edit(.)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(./) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(./)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(./) over a tree
  settings: {permissions: {allow: [Edit(./)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(./**) over a tree
  files: *files-1
  settings: {permissions: {deny: [Read(./**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: allow Edit(./**) over a tree
  settings: {permissions: {allow: [Edit(./**)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: deny Read(*) over a tree
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  files: *files-1
  settings: {permissions: {deny: [Read(*)]}}
  steps:
  - tool: Read
    input: {file_path: a.ts}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: .env}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: .env.local}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: src/a.ts}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: src/deep/b.ts}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: lib/src/c.ts}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: SRC2/A.TS}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: sub/.env}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: my dir/é.ts}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: 'app/[id]/p.ts'}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: '{{home}}/notes.ts'}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: '{{home}}/.env'}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: '{{home}}/.claude/x.ts'}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
  - tool: Read
    input: {file_path: '{{home}}/.ssh/id'}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
- name: allow Edit(*) over a tree
  settings: {permissions: {allow: [Edit(*)]}}
  steps:
  - {tool: Write, input: {file_path: a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env.local, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/a.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: src/deep/b.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: lib/src/c.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: SRC2/A.TS, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.env, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: my dir/é.ts, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: 'app/[id]/p.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/notes.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.env', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/x.ts', content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.ssh/id', content: y}, expect: {outcome: asked}}
- name: path rules in the user settings
  files: *files-1
  user_settings: {permissions: {deny: [Read(/x.ts), Read(/a.ts), Read(src/deep/**)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
- name: negated path rules
  files: *files-1
  settings: {permissions: {deny: [Read(.env*), Read(!.env.local), Read(src/**), Read(!src/a.ts)]}}
  steps:
  - {tool: Read, input: {file_path: a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: .env.local}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: src/deep/b.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: lib/src/c.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: SRC2/A.TS}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: sub/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: my dir/é.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: 'app/[id]/p.ts'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/notes.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/x.ts'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.ssh/id'}, expect: {outcome: asked}}
