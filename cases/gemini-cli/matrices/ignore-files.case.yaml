# Each kind of ignore file against reads, listings and writes.
runtime: gemini-cli
spec: [gemini.ignore-files]
observed: 0.72.0
requires: [bash]
cases:
- name: 'an ignored file cannot be read, though it can be written'
  mode: yolo
  setup: 'git init -qb main && echo x.txt >> .git/info/exclude'
  links: {link.txt: g.txt}
  settings: {context: {fileFiltering: {customIgnoreFilePaths: [.mine]}}}
  files:
    .gitignore: |
      *.log
      !keep.log
      build/
      *.tmp
    sub/.gitignore: |
      own.txt
    .geminiignore: |
      g.txt
      !back.tmp
    .mine: |
      c.txt
    a.log: a
    keep.log: a
    A.LOG: a
    build/a: a
    sub/own.txt: a
    own.txt: a
    g.txt: a
    back.tmp: a
    x.txt: a
    c.txt: a
  steps:
  - tool: read_file
    input: {file_path: a.log}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: keep.log}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: A.LOG}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: build/a}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: sub/own.txt}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: own.txt}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: g.txt}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: back.tmp}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: x.txt}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: c.txt}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: link.txt}
    expect: {outcome: invalid, fired: []}
  - tool: write_file
    input: {file_path: a.log, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: replace
    input: {file_path: g.txt, instruction: Change it, old_string: a, new_string: b}
    expect: {outcome: allowed, fired: []}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, model_sees: {contains: [keep.log], lacks: [a.log, g.txt]}}
  - tool: list_directory
    input: {dir_path: build}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: cat g.txt}
    expect: {outcome: allowed, fired: []}
