# Written from the CLI's own error message: it exits before there is a session to record.
runtime: gemini-cli
cases:
- name: settings with a trailing comma keep the CLI from starting
  spec: [gemini.broken-settings]
  files: {.gemini/settings.json: '{"hooks": {},}'}
  steps:
  - {tool: list_directory, input: {dir_path: .}, expect: {outcome: skipped}}
