# The clause event.cwd-changed of specs/events.md.
runtime: claude-code
spec: [event.cwd-changed, process.cwd]
observed: 2.1.358
cases:
- name: only a cd that succeeds changes the folder
  settings:
    hooks:
      CwdChanged: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/moved.sh}]}]
      PostToolBatch: [{hooks: [{type: command, command: sleep 0.5}]}]
      PreToolUse: [{hooks: [{type: command, command: '[ "$PWD" = "$CLAUDE_PROJECT_DIR" ] || ! grep -q pwd || exit 2'}]}]
  files:
    moved.sh: |
      echo MARK_STDERR >&2
      exit 2
    sub/a: x
  steps:
  - tool: Bash
    input: {command: cd sub && ls gone}
    result: {error: Exit code 2}
    expect:
      outcome: allowed
      fired: [sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "]
      model_sees: {lacks: [MARK_STDERR]}
  - tool: Bash
    input: {command: pwd}
    expect:
      outcome: allowed
      fired: [sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "]
      model_sees: {lacks: [MARK_STDERR]}
  - tool: Bash
    input: {command: cd sub}
    expect:
      outcome: allowed
      fired: [moved.sh, sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "]
      model_sees: {lacks: [MARK_STDERR]}
  - tool: Bash
    input: {command: pwd}
    expect:
      outcome: denied
      by: hook
      fired: [sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "]
      model_sees: {lacks: [MARK_STDERR]}
  - tool: Bash
    input: {command: cd ..}
    expect:
      outcome: allowed
      fired: [moved.sh, sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "]
      model_sees: {lacks: [MARK_STDERR]}
  - tool: Bash
    input: {command: pwd}
    expect:
      outcome: allowed
      fired: [sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "]
      model_sees: {lacks: [MARK_STDERR]}
