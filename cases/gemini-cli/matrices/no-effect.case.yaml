# Settings and rules that Gemini CLI passes over.
runtime: gemini-cli
spec: [gemini.unknown-key]
observed: 0.72.0
cases:
- name: Claude Code's permissions and the flat keys of early releases stop nothing
  mode: yolo
  settings: {permissions: {deny: [run_shell_command]}, excludeTools: [run_shell_command], coreTools: [read_file]}
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
- name: the flat allowedTools allows nothing
  settings: {allowedTools: [run_shell_command]}
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: unavailable, fired: []}
- name: an end anchor, a star in a prefix and a tool of Claude Code match nothing
  spec: [gemini.policy-pattern, gemini.policy-tool]
  mode: yolo
  files:
    ~/.gemini/policies/a.toml: |
      rule = [
        {toolName = "run_shell_command", commandRegex = "touch a$", decision = "deny", priority = 5},
        {toolName = "run_shell_command", commandPrefix = "touch *", decision = "deny", priority = 5},
        {toolName = "Bash", decision = "deny", priority = 5},
        {toolName = "run_shell_command", commandRegex = 'touch b"', decision = "deny", priority = 5},
      ]
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: touch b}
    expect: {outcome: denied, by: rule, fired: []}
