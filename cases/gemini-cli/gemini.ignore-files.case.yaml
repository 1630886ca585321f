# The clause gemini.ignore-files of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.ignore-files]
observed: 0.72.0
requires: [bash]
cases:
- name: 'a file in .geminiignore'
  files:
    .geminiignore: |
      s.txt
    s.txt: x
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: 'true'}]}]}}
  steps:
  - tool: read_file
    input: {file_path: s.txt}
    expect: {outcome: invalid, fired: []}
- name: 'a file that git ignores'
  setup: git init -qb main
  files:
    .gitignore: |
      s.txt
    s.txt: x
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: 'true'}]}]}}
  steps:
  - tool: read_file
    input: {file_path: s.txt}
    expect: {outcome: invalid, fired: []}
- name: '.gitignore needs a repository, and .geminiignore can be switched off'
  settings: {context: {fileFiltering: {respectGeminiIgnore: false}}}
  files:
    .gitignore: |
      *.log
    .geminiignore: |
      g.txt
    a.log: a
    g.txt: a
  steps:
  - tool: read_file
    input: {file_path: a.log}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: g.txt}
    expect: {outcome: allowed, fired: []}
