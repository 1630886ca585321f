# Instruction files that load at the start, and later.
runtime: claude-code
spec: [event.instructions-loaded]
observed: 2.1.358
cases:
- name: rules, includes and nested files
  settings: {hooks: {InstructionsLoaded: [{matcher: session_start, hooks: [{type: command, command: true session_start}]}, {matcher: nested_traversal, hooks: [{type: command, command: true nested_traversal}]}, {matcher: path_glob_match, hooks: [{type: command, command: true path_glob_match}]}, {matcher: include, hooks: [{type: command, command: true include}]}]}}
  files:
    CLAUDE.md: See @more.md
    more.md: More
    .claude/rules/all.md: Always
    .claude/rules/rust.md: |
      ---
      paths: ["*.rs"]
      ---
      RUST
    sub/CLAUDE.md: NESTED
    sub/a.txt: a
    b.rs: b
  steps:
  - prompt: Go
    expect: {outcome: allowed, fired: [true session_start, true session_start, true include]}
  - tool: Bash
    input: {command: sleep 1}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/a.txt}
    expect: {outcome: allowed, fired: [true nested_traversal], model_sees: {contains: [NESTED]}}
  - tool: Bash
    input: {command: sleep 1}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: sub/a.txt, limit: 1}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: b.rs}
    expect: {outcome: allowed, fired: [true path_glob_match], model_sees: {contains: [RUST]}}
  - tool: Bash
    input: {command: sleep 1}
    expect: {outcome: allowed, fired: []}
