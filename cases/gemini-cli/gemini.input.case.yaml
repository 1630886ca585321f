# The clause gemini.input of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.input]
observed: 0.72.0
requires: [bash]
cases:
- name: paths that plan mode turns away
  mode: plan
  steps:
  - tool: write_file
    input: {file_path: '{{project}}/n', content: x}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
  - tool: write_file
    input: {file_path: '{{home}}/n', content: x}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
  - tool: write_file
    input: {file_path: ../n, content: x}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
  - tool: write_file
    input: {file_path: sub/n, content: x}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
