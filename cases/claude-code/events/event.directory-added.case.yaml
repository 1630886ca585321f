# The clause event.directory-added of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.directory-added]
cases:
- name: DirectoryAdded speaks to the model
  hook:
    event: DirectoryAdded
    command: |
      echo '{"systemMessage": "MARK_SYSTEM"}'; exit 2
  steps:
  - event: DirectoryAdded
    input: {source: slash_command}
    expect: {outcome: allowed, model_sees: {contains: [MARK_SYSTEM]}}
  - event: DirectoryAdded
    input: {source: register_repo_root}
    expect: {model_sees: {lacks: [MARK_SYSTEM]}}

