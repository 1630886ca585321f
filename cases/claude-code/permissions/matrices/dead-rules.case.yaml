# Rules that look as if they would match, and whether they do.
runtime: claude-code
spec: [bash.pattern]
observed: 2.1.358
cases:
- name: a star before the prefix mark is a literal star
  settings: {"permissions": {"deny": ["Bash(mk1 -C * check:*)"], "allow": ["Bash(mk2 -C * check:*)"]}}
  steps:
  - tool: Bash
    input: {"command": "mk1 -C a check"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk1 -C a check b"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk1 -C * check"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {"command": "mk2 -C a check b"}
    expect: {outcome: asked, fired: []}
- name: a space before the prefix mark
  settings: {"permissions": {"deny": ["Bash(mk1 run :*)"], "allow": ["Bash(mk2 run :*)"]}}
  steps:
  - tool: Bash
    input: {"command": "mk1 run"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk1 run a"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk1 run :a"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk1 run  a"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk2 run"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk2 run a"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk2 run :a"}
    expect: {outcome: asked, fired: []}
- name: a prefix ends at a space and not at a colon or a slash
  settings: {"permissions": {"deny": ["Bash(mk1 run db:*)", "Bash(mk3 /data/:*)", "Bash(mk4 if=:*)", "Bash(mk5 run db::*)", "Bash(mk6.:*)"], "allow": ["Bash(mk2 run test:*)"]}}
  steps:
  - tool: Bash
    input: {"command": "mk1 run db:drop"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk1 run db"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {"command": "mk2 run test:unit"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk3 /data/a"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk4 if=a"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk5 run db:drop"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk6.ext4 a"}
    expect: {outcome: asked, fired: []}
- name: the prefix mark in the middle of a pattern
  settings: {"permissions": {"deny": ["Bash(mk1:* push)", "Bash(mk3 run db:* --force)", "Bash(mk4:*:*)"], "allow": ["Bash(mk2 run test:* *)"]}}
  steps:
  - tool: Bash
    input: {"command": "mk1 a push"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk1:a push"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {"command": "mk3 run db:a --force"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {"command": "mk2 run test:a b"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {"command": "mk4 a"}
    expect: {outcome: asked, fired: []}
- name: a pattern that spans several commands
  settings: {"permissions": {"deny": ["Bash(mk1 * | mk9)", "Bash(mk3 * && mk9 *)", "Bash(mk4:* | mk9)", "Bash(mk5 | mk9:*)", "Bash(mk6 *; mk9)", "Bash(* > out1)"], "allow": ["Bash(mk2 * && mk8 *)", "Bash(mk7 * | mk8 *)"]}}
  steps:
  - tool: Bash
    input: {"command": "mk1 a | mk9"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {"command": "mk3 a && mk9 b"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk4 a | mk9"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk5 | mk9 a"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {"command": "mk6 a; mk9"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk2 a && mk8 b"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk7 a | mk8 b"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk0 > out1"}
    expect: {outcome: asked, fired: []}
- name: a pattern is no regular expression and names no field
  settings: {"permissions": {"deny": ["Bash(command:mk1 *)", "Bash(mk2 .*)", "Bash(^mk3)", "Bash(mk4 a, mk5 a)", "Bash( mk6 *)", "Bash(mk7 )", "Bash(mk8 (a|b))"]}}
  steps:
  - tool: Bash
    input: {"command": "mk1 a"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk2 a"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk3"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk4 a"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk6 a"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {"command": "mk7"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {"command": "mk8 a"}
    expect: {outcome: asked, fired: []}
- name: a path takes no variable and no prefix mark
  spec: ["path.pattern"]
  files:
    a.key: 'x'
    b.pem: 'x'
    ~/c.txt: 'x'
    d.txt: 'x'
    e/f: 'x'
    g.txt: 'x'
  settings: {"permissions": {"deny": ["Read($CLAUDE_PROJECT_DIR/a.key)", "Read(*.{pem,crt})", "Read($HOME/c.txt)", "Read(d.txt:*)", "Read(e:*)", "Read(file_path:g.txt)"]}}
  steps:
  - tool: Read
    input: {"file_path": "{{project}}/a.key"}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {"file_path": "{{project}}/b.pem"}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {"file_path": "{{home}}/c.txt"}
    expect: {outcome: asked, fired: []}
  - tool: Read
    input: {"file_path": "{{project}}/d.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {"file_path": "{{project}}/e/f"}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {"file_path": "{{project}}/g.txt"}
    expect: {outcome: allowed, fired: []}
- name: two stars after an argument's own colon match the rest of it
  settings: {permissions: {deny: ["Bash(mk1 run db:**)", "Bash(mk3 origin :**)"], allow: ["Bash(mk2 run test:**)"]}}
  steps:
  - tool: Bash
    input: {command: "mk1 run db:drop"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: mk1 run dbx}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "mk2 run test:unit a"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: "mk3 origin :main"}
    expect: {outcome: denied, by: rule, fired: []}
