# The clause gemini.policy-file of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.policy-file]
observed: 0.72.0
strict: false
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
- name: what costs a whole policy file
  files:
    ~/.gemini/policies/mode.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo mode"
      decision = "deny"
      priority = 100
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo x"
      modes = ["auto_edit"]
      decision = "deny"
      priority = 100
    ~/.gemini/policies/float.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo float"
      decision = "deny"
      priority = 1.5
    ~/.gemini/policies/whole.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo whole"
      decision = "deny"
      priority = 2.0
    ~/.gemini/policies/unknown.toml: |
      title = "mine"
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo unknown"
      colour = "red"
      decision = "deny"
      priority = 100
    ~/.gemini/policies/bom.toml: "﻿[[rule]]\ntoolName = \"run_shell_command\"\ncommandPrefix = \"echo bom\"\ndecision = \"deny\"\npriority = 100\n"
    ~/.gemini/policies/crlf.toml: "[[rule]]\r\ntoolName = \"run_shell_command\"\r\ncommandPrefix = \"echo crlf\"\r\ndecision = \"deny\"\r\npriority = 100\r\n"
    ~/.gemini/policies/sub/nested.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo nested"
      decision = "deny"
      priority = 100
    ~/.gemini/policies/a.txt: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo txt"
      decision = "deny"
      priority = 100
    ~/.gemini/policies/checker.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo checker"
      decision = "deny"
      priority = 100
      [[safety_checker]]
      toolName = "glob"
    ~/.gemini/policies/type.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "echo type"
      allowRedirection = "yes"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: echo mode}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo float}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo whole}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo unknown}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo bom}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo crlf}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo nested}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo txt}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo checker}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo type}
    expect: {outcome: allowed, fired: []}
