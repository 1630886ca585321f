# The clause event.post-tool-use-failure of specs/events.md.
runtime: claude-code
spec: [event.post-tool-use-failure]
observed: 2.1.358
cases:
- name: 'PostToolUseFailure: fires only on a failure'
  settings:
    permissions: {deny: [Bash(pwd)]}
    hooks: {PostToolUseFailure: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
