# Which events fire inside a subagent.
runtime: claude-code
spec: [loop.subagent]
observed: 2.1.358
cases:
- name: events in a subagent
  files:
    sub/a: ''
  settings:
    hooks:
      SessionStart:
      - {hooks: [{type: command, command: true SessionStart}]}
      UserPromptSubmit:
      - {hooks: [{type: command, command: true UserPromptSubmit}]}
      PreToolUse:
      - {hooks: [{type: command, command: true PreToolUse}]}
      PermissionRequest:
      - {hooks: [{type: command, command: true PermissionRequest}]}
      PostToolUse:
      - {hooks: [{type: command, command: true PostToolUse}]}
      PostToolUseFailure:
      - {hooks: [{type: command, command: true PostToolUseFailure}]}
      PostToolBatch:
      - {hooks: [{type: command, command: true PostToolBatch}]}
      SubagentStart:
      - {hooks: [{type: command, command: true SubagentStart}]}
      SubagentStop:
      - {hooks: [{type: command, command: true SubagentStop}]}
      Stop:
      - {hooks: [{type: command, command: true Stop}]}
      MessageDisplay:
      - {hooks: [{type: command, command: true MessageDisplay}]}
      TaskCreated:
      - {hooks: [{type: command, command: true TaskCreated}]}
      TaskCompleted:
      - {hooks: [{type: command, command: true TaskCompleted}]}
      CwdChanged:
      - {hooks: [{type: command, command: true CwdChanged}]}
      InstructionsLoaded:
      - {hooks: [{type: command, command: true InstructionsLoaded}]}
      Notification:
      - {hooks: [{type: command, command: true Notification}]}
      ConfigChange:
      - {hooks: [{type: command, command: true ConfigChange}]}
      FileChanged:
      - {hooks: [{type: command, command: true FileChanged}]}
  steps:
  - prompt: Go
    expect: {outcome: allowed, fired: [true SessionStart, true UserPromptSubmit]}
  - tool: Agent
    input: {description: Help, prompt: Work as <general-purpose>, subagent_type: general-purpose}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: allowed, fired: [true PreToolUse, true PostToolUse, true PostToolBatch]}
    - tool: Bash
      input: {command: cd sub}
      expect: {outcome: allowed, fired: [true PreToolUse, true PostToolUse, true PostToolBatch]}
    - tool: Bash
      input: {command: touch a}
      user: approve
      expect: {outcome: allowed, fired: [true PreToolUse, true PermissionRequest, true PostToolUse, true PostToolBatch]}
    - say: Back.
      expect: {outcome: allowed, fired: [true SubagentStop]}
    expect: {outcome: allowed, fired: [true PreToolUse, true SubagentStart, true PostToolUse, true PostToolBatch]}
  - say: Done.
    expect: {outcome: allowed, fired: [true Stop, true MessageDisplay]}
