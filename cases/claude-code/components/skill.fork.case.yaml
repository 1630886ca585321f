# A skill that runs in a subagent.
runtime: claude-code
spec: [skill.fork]
observed: 2.1.358
cases:
- name: a prompt hands the turn to the subagent
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      context: "fork"
      agent: "Explore"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "true skill"}]}]}
      ---
      Body.
  settings:
    hooks:
      SubagentStart:
      - {hooks: [{type: command, command: true start}]}
      SubagentStop:
      - {hooks: [{type: command, command: true sub}]}
      Stop:
      - {hooks: [{type: command, command: true stop}]}
      UserPromptSubmit:
      - {hooks: [{type: command, command: true prompt}]}
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: [true start, true prompt]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: a, content: x}
    expect: {outcome: unavailable, fired: []}
  - say: Done.
    expect: {outcome: allowed, fired: [true sub, true stop]}
  - say: Done.
    expect: {outcome: skipped, fired: []}
- name: so does a call
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      context: "fork"
      background: false
      agent: "Explore"
      ---
      Body.
  settings:
    hooks:
      SubagentStart:
      - {matcher: Explore, hooks: [{type: command, command: true start}]}
      SubagentStop:
      - {hooks: [{type: command, command: true stop}]}
  steps:
  - tool: Skill
    input: {skill: care}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: allowed, fired: []}
    - tool: Write
      input: {file_path: a, content: x}
      expect: {outcome: unavailable, fired: []}
    - say: Back.
      expect: {outcome: allowed, fired: [true stop]}
    expect: {outcome: allowed, fired: [true start], model_sees: {contains: [Back.]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a skill with context fork starts a subagent
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "d"
      context: "fork"
      background: false
      ---
      Body.
  settings: {hooks: {SubagentStart: [{hooks: [{type: command, command: 'true'}]}]}}
  steps:
  - tool: Skill
    input: {skill: care}
    user: approve
    expect: {outcome: allowed, fired: ['true']}
