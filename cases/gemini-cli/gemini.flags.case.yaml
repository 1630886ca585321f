# The clause gemini.flags of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.flags]
observed: 0.72.0
requires: [bash]
cases:
- name: 'flags take the place of their settings, and add folders'
  args:
  - '--allowed-tools'
  - 'run_shell_command(ls),replace'
  - '--policy=mine'
  - '--admin-policy'
  - admin
  - '--include-directories'
  - ~/more
  settings: {tools: {allowed: [write_file]}, policyPaths: [old]}
  files:
    ~/more/a: a
    mine/a.toml: |
      [[rule]]
      toolName = "glob"
      decision = "deny"
      priority = 100
    old/a.toml: |
      [[rule]]
      toolName = "list_directory"
      decision = "deny"
      priority = 100
    admin/a.toml: |
      [[rule]]
      toolName = "grep_search"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: a.txt, content: text}
    expect: {outcome: unavailable, fired: []}
  - tool: read_file
    input: {file_path: '{{home}}/more/a'}
    expect: {outcome: allowed, fired: []}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, fired: []}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: allowed, fired: []}
  - tool: grep_search
    input: {pattern: a}
    expect: {outcome: unavailable, fired: []}
