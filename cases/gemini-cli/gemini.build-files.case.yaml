# The clause gemini.build-files of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.build-files]
observed: 0.72.0
requires: [bash]
cases:
- name: no mode lets a tool change a build file
  mode: yolo
  files: {package.json: '{}'}
  links: {link.txt: package.json}
  steps:
  - tool: write_file
    input: {file_path: Makefile, content: text}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: sub/rules.MK, content: text}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: link.txt, content: text}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: Dockerfile.dev, content: text}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: requirements.txt, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_fs_write_file
    input: {path: package.json}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: mcp_fs_read_file
    input: {path: package.json}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_fs_update
    input: {file: go.mod}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: go.mod, content: text}
    expect: {outcome: denied, model_sees: {contains: [build configuration files]}}
  - tool: run_shell_command
    input: {command: touch Makefile}
    expect: {outcome: allowed, fired: []}
