# Which tools exist.
runtime: claude-code
spec: [loop.tools]
observed: 2.1.358
cases:
- name: TodoWrite in place of the task tools
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, TaskCreate, TodoWrite, WebFetch, WebSearch, Write]
  settings: {env: {CLAUDE_CODE_ENABLE_TASKS: '0'}}
  steps:
  - tool: TodoWrite
    input: {todos: [{content: a, status: pending, activeForm: a}]}
    expect: {outcome: allowed}
  - tool: TaskCreate
    input: {subject: a, description: Do it}
    expect: {outcome: unavailable}
- name: variables and settings that remove tools
  tools:
  - Bash
  - CronList
  - Workflow
  settings: {disableWorkflows: true, env: {CLAUDE_CODE_DISABLE_CRON: '1'}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, tools: {lacks: [CronList, Workflow]}}
- name: TodoWrite is not offered
  steps:
  - tool: TodoWrite
    input: {todos: [{content: a, status: pending, activeForm: a}]}
    expect: {outcome: unavailable}
