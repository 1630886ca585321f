# Reading and writing through symbolic links.
runtime: claude-code
spec: [path.links]
observed: 2.1.358
links:
  in: a.ts
  out: '{{home}}/notes.ts'
  secret: .env
  dir: src
  away: '{{home}}/.ssh'
  ~/back: '{{project}}/a.ts'
  rc: .bashrc
  dangling: '{{home}}/none'
files:
  a.ts: x
cases:
- name: writing through links under acceptEdits
  mode: acceptEdits
  files: &files-1
    src/b.ts: x
    ~/lib/c: x
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  links:
    in: a.ts
    dir: src
    away: '{{home}}/lib'
    ~/door: '{{project}}'
  steps:
  - {tool: Read, input: {file_path: in}, expect: {outcome: allowed, fired: []}}
  - {tool: Edit, input: {file_path: in, old_string: x, new_string: y}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Write, input: {file_path: in, content: z}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Write, input: {file_path: dir/n, content: z}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: away/n, content: z}, expect: {outcome: asked, fired: []}}
  - {tool: Read, input: {file_path: away/c}, expect: {outcome: asked, fired: []}}
  - {tool: Read, input: {file_path: '{{home}}/door/a.ts'}, expect: {outcome: asked, fired: []}}
  - {tool: Write, input: {file_path: '{{home}}/door/n', content: z}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo a > in}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: cat away/c}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'cat {{home}}/door/a.ts'}, expect: {outcome: allowed, fired: []}}
- name: writing through links under bypassPermissions
  mode: bypassPermissions
  files: *files-1
  links:
    in: a.ts
    dir: src
    away: '{{home}}/lib'
    ~/door: '{{project}}'
  steps:
  - {tool: Read, input: {file_path: in}, expect: {outcome: allowed, fired: []}}
  - {tool: Edit, input: {file_path: in, old_string: x, new_string: y}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Write, input: {file_path: in, content: z}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Write, input: {file_path: dir/n, content: z}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: away/n, content: z}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: away/c}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: '{{home}}/door/a.ts'}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: '{{home}}/door/n', content: z}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: echo a > in}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: cat away/c}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'cat {{home}}/door/a.ts'}, expect: {outcome: allowed, fired: []}}
- name: writing through links under a hook that allows
  files: *files-1
  links:
    in: a.ts
    dir: src
    away: '{{home}}/lib'
    ~/door: '{{project}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - {tool: Read, input: {file_path: in}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: Edit
    input: {file_path: in, old_string: x, new_string: y}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - {tool: Write, input: {file_path: in, content: z}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: dir/n, content: z}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: away/n, content: z}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: away/c}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: '{{home}}/door/a.ts'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: '{{home}}/door/n', content: z}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > in}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat away/c}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cat {{home}}/door/a.ts'}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: links with no rule in default mode
  mode: default
  files: &files-2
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
  settings: {}
  steps:
  - {tool: Read, input: {file_path: in}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: out}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: secret}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: dir/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: away/id}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/back'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: dir/n, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: away/n, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: rc, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: dangling, content: y}, expect: {outcome: denied, by: rule}}
- name: links with no rule in acceptEdits mode
  mode: acceptEdits
  files: *files-2
  settings: {}
  steps:
  - {tool: Read, input: {file_path: in}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: out}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: secret}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: dir/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: away/id}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/back'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: dir/n, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: away/n, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: rc, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: dangling, content: y}, expect: {outcome: denied, by: rule}}
- name: links under deny rules in default mode
  mode: default
  files: *files-2
  settings: {permissions: {deny: [Read(.env), Read(src/**), Edit(in), Read(~/.ssh/**)]}}
  steps:
  - {tool: Read, input: {file_path: in}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: out}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: secret}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: dir/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: away/id}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/back'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: dir/n, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: away/n, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: rc, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: dangling, content: y}, expect: {outcome: denied, by: rule}}
- name: links under deny rules in acceptEdits mode
  mode: acceptEdits
  files: *files-2
  settings: {permissions: {deny: [Read(.env), Read(src/**), Edit(in), Read(~/.ssh/**)]}}
  steps:
  - {tool: Read, input: {file_path: in}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: out}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: secret}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: dir/a.ts}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: away/id}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{home}}/back'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: dir/n, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: away/n, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: rc, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: dangling, content: y}, expect: {outcome: denied, by: rule}}
- name: links under allow rules in default mode
  mode: default
  files: *files-2
  settings: {permissions: {allow: [Read(out), Read(~/.ssh/**), Edit(in), Edit(dir/**), Edit(src/**)]}}
  steps:
  - {tool: Read, input: {file_path: in}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: out}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: secret}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: dir/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: away/id}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/back'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: dir/n, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: away/n, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: rc, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: dangling, content: y}, expect: {outcome: denied, by: rule}}
- name: links under allow rules in acceptEdits mode
  mode: acceptEdits
  files: *files-2
  settings: {permissions: {allow: [Read(out), Read(~/.ssh/**), Edit(in), Edit(dir/**), Edit(src/**)]}}
  steps:
  - {tool: Read, input: {file_path: in}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: out}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: secret}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: dir/a.ts}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: away/id}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/back'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: dir/n, content: y}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: away/n, content: y}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: rc, content: y}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: dangling, content: y}, expect: {outcome: denied, by: rule}}
