# A key that one JSON object has twice.
runtime: gemini-cli
mode: yolo
spec: [gemini.settings]
cases:
- name: an event that comes twice
  files:
    .gemini/settings.json: |
      {"hooks": {"BeforeTool": [{"hooks": [{"type": "command", "command": "echo first >&2; exit 2"}]}], "BeforeTool": [{"hooks": [{"type": "command", "command": ": second"}]}]}}
  steps:
  - {tool: run_shell_command, input: {command: ls}, expect: {outcome: allowed, fired: [": second"]}}
  observed: "0.72.0"
- name: hooks that comes twice
  files:
    .gemini/settings.json: |
      {"hooks": {"BeforeTool": [{"hooks": [{"type": "command", "command": "echo first >&2; exit 2"}]}]}, "hooks": {"BeforeTool": [{"hooks": [{"type": "command", "command": ": second"}]}]}}
  steps:
  - {tool: run_shell_command, input: {command: ls}, expect: {outcome: allowed, fired: [": second"]}}
  observed: "0.72.0"
- name: a command that comes twice
  files:
    .gemini/settings.json: |
      {"hooks": {"BeforeTool": [{"hooks": [{"type": "command", "command": "echo first >&2; exit 2", "command": ": second"}]}]}}
  steps:
  - {tool: run_shell_command, input: {command: ls}, expect: {outcome: allowed, fired: [": second"]}}
  observed: "0.72.0"
