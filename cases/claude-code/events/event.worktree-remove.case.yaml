# The clause event.worktree-remove of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.worktree-remove]
cases:
- name: WorktreeRemove cannot block
  hook:
    event: WorktreeRemove
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: WorktreeRemove
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}

