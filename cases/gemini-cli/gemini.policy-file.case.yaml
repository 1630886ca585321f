# The clause gemini.policy-file of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.policy-file]
observed: 0.72.0
requires: [bash]
mode: yolo
files:
  note.txt: |
    MARK_RESULT
cases:
- name: a policy in the project
  files:
    .gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
- name: a policy file with one rule that has no priority
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "deny"
      priority = 100
      [[rule]]
      toolName = "glob"
      decision = "deny"
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
- name: a policy file with an invalid pattern
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "deny"
      priority = 100
      [[rule]]
      toolName = "glob"
      argsPattern = "("
      decision = "deny"
      priority = 1
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      model_sees: {lacks: [MARK_RESULT]}
- name: a prefix with no tool name
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      commandPrefix = "ls"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
