# The clause bash.exact-ask of specs/bash.md.
runtime: claude-code
spec: [bash.exact-ask]
observed: 2.1.358
cases:
- name: a prefix ask rule under a wildcard deny rule
  settings: {permissions: {deny: ["Bash(git push *)"], ask: ["Bash(git push:*)"]}}
  steps:
  - tool: Bash
    input: {command: "git push"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "git push x"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "git status; git push"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "V=x; git push $V"}
    expect: {outcome: denied, by: rule, fired: []}
- name: an exact ask rule under a prefix deny rule of the same command
  settings: {permissions: {deny: ["Bash(git push x:*)"], ask: ["Bash(git push x)"]}}
  steps:
  - tool: Bash
    input: {command: "git push x"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "ls; git push x"}
    expect: {outcome: denied, by: rule, fired: []}
- name: an exact ask rule after one cd or two
  settings: {permissions: {deny: ["Bash(make:*)"], ask: ["Bash(make x)"]}}
  steps:
  - tool: Bash
    input: {command: "cd src && make x"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cd a; cd b; make x"}
    expect: {outcome: denied, by: rule, fired: []}
- name: an ask rule under a wildcard deny rule for a pipeline
  settings: {permissions: {deny: ["Bash(make x | *)"], ask: ["Bash(make *)"]}}
  steps:
  - tool: Bash
    input: {command: "make x | cat"}
    expect: {outcome: asked, fired: []}
- name: an exact ask rule under an exact deny rule for a pipeline
  settings: {permissions: {deny: ["Bash(make x | cat)"], ask: ["Bash(make x)"]}}
  steps:
  - tool: Bash
    input: {command: "make x | cat"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "make x"}
    expect: {outcome: asked, fired: []}
- name: an exact ask rule for xargs itself
  settings: {permissions: {deny: ["Bash(xargs *)"], ask: ["Bash(xargs make x)"]}}
  steps:
  - tool: Bash
    input: {command: "echo a | xargs make x"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "echo a | xargs make y"}
    expect: {outcome: denied, by: rule, fired: []}
