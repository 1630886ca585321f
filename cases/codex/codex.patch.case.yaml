# The clause codex.patch of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a patch changes the files that later hooks see
  spec: [codex.patch]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.txt: |
      one
      two
      three
    c.txt: |
      c
    a.sh: |
      #!/bin/sh
      { cat b.txt d/e.txt; test -e a.txt || echo gone; test -e c.txt || echo gone; } | tr "\n" , >&2
      exit 2
  steps:
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Update File: a.txt\n*** Move to: b.txt\n@@\n one\n-two\n+2\n*** Delete File: c.txt\n*** Add File: d/e.txt\n+new\n*** End Patch"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: 'true'}
    expect: {model_sees: {contains: ['one,2,three,new,gone,gone']}}
