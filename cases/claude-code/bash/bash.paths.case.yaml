# The clause bash.paths of specs/bash.md.
runtime: claude-code
spec: [bash.paths]
observed: 2.1.358
cases:
- name: the source of a copy under an Edit deny rule
  files:
    a.txt: |
      x
    ~/o: x
    hook.sh: ''
  settings: {permissions: {deny: [Edit(~/**), Edit(a.txt)]}}
  steps:
  - tool: Bash
    input: {command: 'cp {{home}}/o n'}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: cp a.txt n}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: 'mv {{home}}/o n'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: 'cp {{home}}/o a.txt'}
    expect: {outcome: denied, by: rule, fired: []}
- name: a copy to outside under an Edit deny rule on its source
  files:
    a.txt: |
      x
    ~/o: x
    hook.sh: ''
  settings: {permissions: {deny: [Edit(a.txt)]}}
  steps:
  - tool: Bash
    input: {command: 'cp a.txt {{home}}/n'}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: 'mv a.txt {{home}}/n'}
    expect: {outcome: denied, by: rule, fired: []}
- name: a copy to a protected path under an Edit deny rule on its source
  settings: {permissions: {deny: [Edit(src/**)]}}
  files: {src/b.ts: "x\n"}
  steps:
  - tool: Bash
    input: {command: V=1 cp src/b.ts .vscode/n}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: cp src/b.ts .git/n}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: cp src/b.ts n}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cp src/b.ts {{home}}/n"}
    expect: {outcome: asked, fired: []}
- name: copies into a folder under an Edit deny rule on the arriving file
  mode: acceptEdits
  settings: {permissions: {deny: [Edit(d/a.txt), Edit(d/c.txt)]}}
  files: {a.txt: x, c.txt: x, d/k: x, .vscode/s: x}
  steps:
  - tool: Bash
    input: {command: "cp a.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp a.txt d/"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp a.txt d/m"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: "cp .vscode/s c.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "mv c.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "V=1 cp a.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -r a.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
