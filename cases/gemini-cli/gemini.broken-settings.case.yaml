# The clause gemini.broken-settings of specs/gemini.md. Not recorded: the CLI exits before there is a session.
runtime: gemini-cli
spec: [gemini.broken-settings]
cases:
- name: settings with a trailing comma keep the CLI from starting
  strict: false
  files: {.gemini/settings.json: '{"hooks": {},}'}
  steps:
  - {tool: list_directory, input: {dir_path: .}, expect: {outcome: skipped}}
