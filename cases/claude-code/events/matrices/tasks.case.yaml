# The task tools and their events.
runtime: claude-code
spec: [event.task-created, event.task-completed]
observed: 2.1.358
tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, TaskCreate, TaskGet, TaskList, TaskUpdate, WebFetch, WebSearch, Write]
cases:
- name: hooks refuse a task, and its completion
  settings:
    hooks:
      TaskCreated:
      - {hooks: [{type: command, command: grep -q bad && echo refused >&2 && exit 2; exit 0}]}
      TaskCompleted:
      - {hooks: [{type: command, command: cat >&2; exit 2}]}
      PostToolUse:
      - {hooks: [{type: command, command: true after}]}
      PostToolUseFailure:
      - {hooks: [{type: command, command: true failed}]}
  steps:
  - tool: TaskCreate
    input: {subject: bad, description: Do it}
    expect: {outcome: allowed, fired: [grep -q bad && echo refused >&2 && exit 2; exit 0, true failed], model_sees: {contains: [refused]}}
  - tool: TaskCreate
    input: {subject: good, description: Do it}
    expect: {outcome: allowed, fired: [grep -q bad && echo refused >&2 && exit 2; exit 0, true after], model_sees: {contains: ['#2'], lacks: ['#1']}}
  - tool: TaskUpdate
    input: {taskId: '2', status: in_progress}
    expect: {outcome: allowed, fired: [true after]}
  - tool: TaskUpdate
    input: {taskId: '2', status: completed}
    expect: {outcome: allowed, fired: [cat >&2; exit 2, true after], model_sees: {contains: [good]}}
  - tool: TaskUpdate
    input: {taskId: '1', status: completed}
    expect: {outcome: allowed, fired: [true after]}
  - tool: TaskUpdate
    input: {taskId: '9', status: completed}
    expect: {outcome: allowed, fired: [true after], model_sees: {contains: [not found]}}
  - tool: TaskList
    input: {}
    expect: {outcome: allowed, fired: [true after]}
  - tool: TaskGet
    input: {taskId: '2'}
    expect: {outcome: allowed, fired: [true after]}
- name: a completed task is not completed again
  settings:
    hooks:
      TaskCreated:
      - {hooks: [{type: command, command: 'echo ''{"continue": false}'' '}]}
      TaskCompleted:
      - {hooks: [{type: command, command: 'echo ''{"continue": false}'' '}]}
  steps:
  - tool: TaskCreate
    input: {subject: good, description: Do it}
    expect: {outcome: allowed, fired: ['echo ''{"continue": false}'' ']}
  - tool: TaskUpdate
    input: {taskId: '1', status: completed}
    expect: {outcome: allowed, fired: ['echo ''{"continue": false}'' ']}
  - tool: TaskUpdate
    input: {taskId: '1', status: completed}
    expect: {outcome: allowed, fired: []}
  - tool: TaskUpdate
    input: {taskId: '1', status: deleted}
    expect: {outcome: allowed, fired: []}
  - tool: TaskUpdate
    input: {taskId: '1', status: completed}
    expect: {outcome: allowed, fired: []}
  - tool: TaskUpdate
    input: {taskId: '1', status: odd}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: TaskCompleted fires for TaskUpdate
  settings: {hooks: {TaskCompleted: [{hooks: [{type: command, command: echo refused >&2; exit 2}]}]}}
  steps:
  - tool: TaskCreate
    input: {subject: s, description: d}
    expect: {outcome: allowed, fired: []}
  - tool: TaskUpdate
    input: {taskId: '1', status: completed}
    expect: {outcome: allowed, fired: [echo refused >&2; exit 2]}
