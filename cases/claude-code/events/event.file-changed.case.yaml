# The clause event.file-changed of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.file-changed]
cases:
- name: FileChanged matches a base name and cannot block
  hook:
    event: FileChanged
    matcher: .envrc|.env
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: FileChanged
    input: {file_path: '{{project}}/.envrc'}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: FileChanged
    input: {file_path: '{{project}}/.envrc/notes'}
    expect: {outcome: allowed, fired: []}

