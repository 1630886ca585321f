# The clause matcher.exact of specs/matchers.md.
runtime: claude-code
spec: [matcher.exact]
observed: 2.1.358
files:
  hook.sh: |
    exit 2
cases:
- name: matcher "Task" on the Agent tool
  settings:
    permissions: {ask: [Agent]}
    hooks: {PreToolUse: [{matcher: Task, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - tool: Agent
    input: {description: look, prompt: look, subagent_type: Explore}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: matcher "Agent" on the Agent tool
  settings:
    permissions: {ask: [Agent]}
    hooks: {PreToolUse: [{matcher: Agent, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - tool: Agent
    input: {description: look, prompt: look, subagent_type: Explore}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
