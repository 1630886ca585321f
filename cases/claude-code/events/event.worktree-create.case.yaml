# The clause event.worktree-create of specs/events.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [event.worktree-create]
cases:
- name: WorktreeCreate needs a path and exit 0
  strict: false
  hook:
    event: WorktreeCreate
    command: |
      case $(cat) in *sound*) pwd ;; *failing*) pwd; exit 1 ;; esac
  steps:
  - event: WorktreeCreate
    input: {name: sound}
    expect: {outcome: allowed}
  - event: WorktreeCreate
    input: {name: failing}
    expect: {outcome: denied}
  - event: WorktreeCreate
    input: {name: silent}
    expect: {outcome: denied}

