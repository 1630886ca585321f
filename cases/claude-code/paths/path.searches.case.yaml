# What searches leave out.
runtime: claude-code
spec: [path.searches]
observed: 2.1.358
cases:
- name: Read deny rules hide files from Glob and Grep
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  files:
    open.txt: |
      word
    .env: |
      word
    secrets/key: |
      word
    asked.txt: |
      word
    ignored.txt: |
      word
    deep/.env: |
      word
    edit.txt: |
      word
    .gitignore: |
      ignored.txt
  setup: git init -q
  settings: {permissions: {deny: [Read(.env), Read(./secrets/**), Edit(edit.txt)], ask: [Read(asked.txt)]}}
  steps:
  - tool: Glob
    input: {pattern: '**/*'}
    expect: {outcome: allowed, model_sees: {contains: [open.txt, asked.txt, ignored.txt, edit.txt], lacks: [.env, secrets/key, deep/.env]}}
  - tool: Grep
    input: {pattern: word}
    expect: {outcome: allowed, model_sees: {contains: [open.txt, asked.txt, edit.txt], lacks: [.env, secrets/key, ignored.txt, deep/.env]}}
  - tool: Grep
    input: {pattern: word, output_mode: content, path: deep}
    expect: {outcome: allowed, model_sees: {lacks: [word]}}
  - tool: Grep
    input: {pattern: word, path: .env}
    expect: {outcome: denied, by: rule}
  - tool: Grep
    input: {pattern: word, path: secrets}
    expect: {outcome: denied, by: rule}
  - tool: Glob
    input: {pattern: secrets/*}
    expect: {outcome: denied, by: rule, model_sees: {lacks: [key]}}
  - tool: Grep
    input: {pattern: word, path: ignored.txt}
    expect: {outcome: allowed, model_sees: {contains: [ignored.txt]}}
  - tool: Grep
    input: {pattern: word, glob: .env}
    expect: {outcome: allowed, model_sees: {lacks: [.env]}}
