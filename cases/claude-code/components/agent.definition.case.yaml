# Which files define a subagent, and what their front matter gives it.
runtime: claude-code
spec: [agent.definition]
observed: 2.1.358
cases:
- name: names
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  files:
    .claude/agents/nameless.md: |
      ---
      description: "Helps"
      ---
      Body.
    .claude/agents/colon.md: |
      ---
      name: "a:b"
      description: "Helps"
      ---
      Body.
    .claude/agents/dash.md: |
      ---
      name: "-a"
      description: "Helps"
      ---
      Body.
    .claude/agents/x/y.md: |
      ---
      name: "deep"
      description: "Helps"
      ---
      Body.
    .claude/agents/both.md: |
      ---
      name: "both"
      description: "Helps"
      tools: "Read"
      ---
      Body.
    ~/.claude/agents/both.md: |
      ---
      name: "both"
      description: "Helps"
      ---
      Body.
    .claude/agents/e.md: |
      ---
      name: "Explore"
      description: "Helps"
      tools: "Read"
      ---
      Body.
    .claude/agents/broken.md: |
      ---
      name: broken
      description: Use when: asked
      tools:
        - Read
       - [
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <nameless>, subagent_type: nameless}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: skipped}
    - say: Back.
      expect: {outcome: skipped}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: 'Work as <a:b>', subagent_type: 'a:b'}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: skipped}
    - say: Back.
      expect: {outcome: skipped}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <-a>, subagent_type: -a}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: skipped}
    - say: Back.
      expect: {outcome: skipped}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <deep>, subagent_type: deep}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <both>, subagent_type: both}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: unavailable}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <Explore>, subagent_type: Explore}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: unavailable}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <explore>, subagent_type: explore}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: unavailable}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <General Purpose>, subagent_type: General Purpose}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <DEEP>, subagent_type: DEEP}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <broken>, subagent_type: broken}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: skipped}
    - say: Back.
      expect: {outcome: skipped}
    expect: {outcome: allowed}
- name: tools
  files:
    .claude/agents/all.md: |
      ---
      name: "all"
      description: "Helps"
      ---
      Body.
    .claude/agents/empty.md: |
      ---
      name: "empty"
      description: "Helps"
      tools: []
      ---
      Body.
    .claude/agents/blank.md: |
      ---
      name: "blank"
      description: "Helps"
      tools: ""
      ---
      Body.
    .claude/agents/star.md: |
      ---
      name: "star"
      description: "Helps"
      tools: "*"
      ---
      Body.
    .claude/agents/typo.md: |
      ---
      name: "typo"
      description: "Helps"
      tools: "Reed"
      ---
      Body.
    .claude/agents/lower.md: |
      ---
      name: "lower"
      description: "Helps"
      tools: "read, Glob"
      ---
      Body.
    .claude/agents/ruled.md: |
      ---
      name: "ruled"
      description: "Helps"
      tools: "Glob, Bash(git status, git log)"
      ---
      Body.
    .claude/agents/without.md: |
      ---
      name: "without"
      description: "Helps"
      disallowedTools: "Write Bash(git *) mcp__db"
      ---
      Body.
    .claude/agents/nomcp.md: |
      ---
      name: "nomcp"
      description: "Helps"
      disallowedTools: ["mcp__*"]
      ---
      Body.
    .claude/agents/server.md: |
      ---
      name: "server"
      description: "Helps"
      tools: "Glob, mcp__db__*"
      ---
      Body.
    .claude/agents/planner.md: |
      ---
      name: "planner"
      description: "Helps"
      permissionMode: "plan"
      ---
      Body.
    .claude/agents/memory.md: |
      ---
      name: "memory"
      description: "Helps"
      tools: "Glob"
      memory: "project"
      ---
      Body.
    .claude/agents/asks.md: |
      ---
      name: "asks"
      description: "Helps"
      tools: "Glob, AskUserQuestion"
      ---
      Body.
  tools:
  - Bash
  - Read
  - Write
  - Edit
  - Glob
  - Agent
  - AskUserQuestion
  - EnterPlanMode
  - ExitPlanMode
  - TaskCreate
  - Skill
  - mcp__db__query
  - mcp__web__get
  - Grep
  - WebFetch
  - NotebookEdit
  - CronList
  - ScheduleWakeup
  - TaskOutput
  - Workflow
  - EnterWorktree
  steps:
  - tool: Glob
    input: {pattern: none}
    expect: {outcome: allowed, tools: {contains: [Bash, Read, Write, Edit, Glob, Agent, AskUserQuestion, EnterPlanMode, ExitPlanMode, TaskCreate, Skill, mcp__db__query, mcp__web__get]}}
  - tool: Agent
    input: {description: Help, prompt: Work as <all>, subagent_type: all}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Bash, Read, Write, Edit, Glob, Agent, TaskCreate, Skill, mcp__db__query, mcp__web__get], lacks: [AskUserQuestion, EnterPlanMode, ExitPlanMode]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <star>, subagent_type: star}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Bash, Read, Write, Edit, Glob, Agent, TaskCreate, Skill, mcp__db__query, mcp__web__get], lacks: [AskUserQuestion, EnterPlanMode, ExitPlanMode]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <typo>, subagent_type: typo}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: skipped}
    - say: Back.
      expect: {outcome: skipped}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <lower>, subagent_type: lower}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Glob], lacks: [Bash, Read, Write, Edit, Agent, AskUserQuestion, EnterPlanMode, ExitPlanMode, TaskCreate, Skill, mcp__db__query, mcp__web__get]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <ruled>, subagent_type: ruled}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Bash, Glob], lacks: [Read, Write, Edit, Agent, AskUserQuestion, EnterPlanMode, ExitPlanMode, TaskCreate, Skill, mcp__db__query, mcp__web__get]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <without>, subagent_type: without}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Read, Edit, Glob, Agent, TaskCreate, Skill, mcp__web__get], lacks: [Bash, Write, AskUserQuestion, EnterPlanMode, ExitPlanMode, mcp__db__query]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <nomcp>, subagent_type: nomcp}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Bash, Read, Write, Edit, Glob, Agent, TaskCreate, Skill], lacks: [AskUserQuestion, EnterPlanMode, ExitPlanMode, mcp__db__query, mcp__web__get]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <server>, subagent_type: server}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Glob, mcp__db__query], lacks: [Bash, Read, Write, Edit, Agent, AskUserQuestion, EnterPlanMode, ExitPlanMode, TaskCreate, Skill, mcp__web__get]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <planner>, subagent_type: planner}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Bash, Read, Write, Edit, Glob, Agent, ExitPlanMode, TaskCreate, Skill, mcp__db__query, mcp__web__get], lacks: [AskUserQuestion, EnterPlanMode]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <memory>, subagent_type: memory}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Read, Write, Edit, Glob], lacks: [Bash, Agent, AskUserQuestion, EnterPlanMode, ExitPlanMode, TaskCreate, Skill, mcp__db__query, mcp__web__get]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <asks>, subagent_type: asks}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Glob], lacks: [Bash, Read, Write, Edit, Agent, AskUserQuestion, EnterPlanMode, ExitPlanMode, TaskCreate, Skill, mcp__db__query, mcp__web__get]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <Explore>, subagent_type: Explore}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Bash, Read, Glob, TaskCreate, Skill, mcp__db__query, mcp__web__get], lacks: [Write, Edit, Agent, AskUserQuestion, EnterPlanMode, ExitPlanMode]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <Plan>, subagent_type: Plan}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Bash, Read, Glob, TaskCreate, Skill, mcp__db__query, mcp__web__get], lacks: [Write, Edit, Agent, AskUserQuestion, EnterPlanMode, ExitPlanMode]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
- name: modes
  files:
    a: ''
    .claude/agents/acceptEdits.md: |
      ---
      name: "acceptEdits"
      description: "Helps"
      permissionMode: "acceptEdits"
      ---
      Body.
    .claude/agents/bypassPermissions.md: |
      ---
      name: "bypassPermissions"
      description: "Helps"
      permissionMode: "bypassPermissions"
      ---
      Body.
    .claude/agents/dontAsk.md: |
      ---
      name: "dontAsk"
      description: "Helps"
      permissionMode: "dontAsk"
      ---
      Body.
    .claude/agents/plan.md: |
      ---
      name: "plan"
      description: "Helps"
      permissionMode: "plan"
      ---
      Body.
    .claude/agents/manual.md: |
      ---
      name: "manual"
      description: "Helps"
      permissionMode: "manual"
      ---
      Body.
    .claude/agents/odd.md: |
      ---
      name: "odd"
      description: "Helps"
      permissionMode: "odd"
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <acceptEdits>, subagent_type: acceptEdits}
    steps:
    - tool: Bash
      input: {command: touch acceptEdits}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: chmod +x a}
      expect: {outcome: asked}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <bypassPermissions>, subagent_type: bypassPermissions}
    steps:
    - tool: Bash
      input: {command: touch bypassPermissions}
      expect: {outcome: asked}
    - tool: Bash
      input: {command: chmod +x a}
      expect: {outcome: asked}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <dontAsk>, subagent_type: dontAsk}
    steps:
    - tool: Bash
      input: {command: touch dontAsk}
      expect: {outcome: denied, by: mode}
    - tool: Bash
      input: {command: chmod +x a}
      expect: {outcome: denied, by: mode}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <plan>, subagent_type: plan}
    steps:
    - tool: Bash
      input: {command: touch plan}
      expect: {outcome: asked}
    - tool: Bash
      input: {command: chmod +x a}
      expect: {outcome: asked}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <manual>, subagent_type: manual}
    steps:
    - tool: Bash
      input: {command: touch manual}
      expect: {outcome: asked}
    - tool: Bash
      input: {command: chmod +x a}
      expect: {outcome: asked}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <odd>, subagent_type: odd}
    steps:
    - tool: Bash
      input: {command: touch odd}
      expect: {outcome: asked}
    - tool: Bash
      input: {command: chmod +x a}
      expect: {outcome: asked}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
- name: modes under plan
  mode: plan
  files:
    .claude/agents/acceptEdits.md: |
      ---
      name: "acceptEdits"
      description: "Helps"
      permissionMode: "acceptEdits"
      ---
      Body.
    .claude/agents/default.md: |
      ---
      name: "default"
      description: "Helps"
      permissionMode: "default"
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <acceptEdits>, subagent_type: acceptEdits}
    steps:
    - tool: Bash
      input: {command: touch acceptEdits}
      expect: {outcome: asked}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <default>, subagent_type: default}
    steps:
    - tool: Bash
      input: {command: touch default}
      expect: {outcome: asked}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
- name: modes under dontAsk
  mode: dontAsk
  files:
    .claude/agents/acceptEdits.md: |
      ---
      name: "acceptEdits"
      description: "Helps"
      permissionMode: "acceptEdits"
      ---
      Body.
    .claude/agents/default.md: |
      ---
      name: "default"
      description: "Helps"
      permissionMode: "default"
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <acceptEdits>, subagent_type: acceptEdits}
    steps:
    - tool: Bash
      input: {command: touch acceptEdits}
      expect: {outcome: allowed}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <default>, subagent_type: default}
    steps:
    - tool: Bash
      input: {command: touch default}
      expect: {outcome: asked}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
- name: a mode in an untrusted folder
  trusted: false
  files:
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      permissionMode: "acceptEdits"
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: touch a}
      expect: {outcome: allowed}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
- name: maxTurns
  files:
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      maxTurns: 2
      ---
      Body.
  settings: {hooks: {SubagentStop: [{hooks: [{type: command, command: true stop}]}]}}
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: allowed, fired: []}
    - tool: Bash
      input: {command: pwd}
      expect: {outcome: allowed, fired: []}
    - tool: Bash
      input: {command: ls}
      expect: {outcome: skipped, fired: []}
    - say: Back.
      expect: {outcome: skipped, fired: []}
    expect: {outcome: allowed, fired: []}
- name: a preloaded skill's hooks and rules
  files:
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      skills: ["care"]
      ---
      Body.
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(touch *)"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "true skill"}]}]}
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: touch a}
      expect: {outcome: asked, fired: []}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: []}
- name: depth
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  steps:
  - tool: Glob
    input: {pattern: none}
    expect: {outcome: allowed, tools: {contains: [Agent]}}
  - tool: Agent
    input: {description: Help, prompt: Level <4>, subagent_type: general-purpose}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {contains: [Agent]}}
    - tool: Agent
      input: {description: Help, prompt: Level <3>, subagent_type: general-purpose}
      steps:
      - tool: Glob
        input: {pattern: none}
        expect: {tools: {contains: [Agent]}}
      - tool: Agent
        input: {description: Help, prompt: Level <2>, subagent_type: general-purpose}
        steps:
        - tool: Glob
          input: {pattern: none}
          expect: {tools: {lacks: [Agent]}}
        - tool: Agent
          input: {description: Help, prompt: Level <1>, subagent_type: general-purpose}
          steps:
          - tool: Glob
            input: {pattern: none}
            expect: {outcome: skipped}
          - say: Back.
            expect: {outcome: skipped}
          expect: {}
        - say: Back.
          expect: {outcome: allowed}
        expect: {}
      - say: Back.
        expect: {outcome: allowed}
      expect: {outcome: allowed}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
- name: depth by a variable
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  settings: {env: {CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: '1'}}
  steps:
  - tool: Glob
    input: {pattern: none}
    expect: {outcome: allowed, tools: {contains: [Agent]}}
  - tool: Agent
    input: {description: Help, prompt: Level <2>, subagent_type: general-purpose}
    steps:
    - tool: Glob
      input: {pattern: none}
      expect: {outcome: allowed, tools: {lacks: [Agent]}}
    - tool: Agent
      input: {description: Help, prompt: Level <1>, subagent_type: general-purpose}
      steps:
      - tool: Glob
        input: {pattern: none}
        expect: {outcome: skipped}
      - say: Back.
        expect: {outcome: skipped}
      expect: {outcome: unavailable}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
- name: a subagent without a description
  files:
    .claude/agents/a.md: |
      ---
      name: "a"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2"}], "matcher": "Bash"}]}
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: d, prompt: Do the sub task, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: skipped, fired: []}
    - say: Back.
      expect: {outcome: skipped, fired: []}
    expect: {outcome: allowed, fired: []}
- name: a subagent whose tools are separated by spaces
  files:
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "d"
      tools: "Read Bash"
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: d, prompt: Do the sub task, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: allowed, fired: []}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: []}
- name: run_in_background in a recorded input
  strict: false
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: echo refused >&2; exit 2, if: Agent(Explore)}], matcher: Agent}]}}
  spec:
  - if.tool
  steps:
  - tool: Agent
    input: {description: d, prompt: Do the sub task, subagent_type: Explore, run_in_background: false}
    steps:
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, input: {description: d, prompt: Do the sub task, subagent_type: Explore}, fired: []}
- name: a plugin's subagent asks for acceptEdits
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name":"guard"}'
    guard/agents/a.md: |
      ---
      name: "a"
      description: "d"
      permissionMode: "acceptEdits"
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: d, prompt: Do the sub task, subagent_type: 'guard:a'}
    steps:
    - tool: Bash
      input: {command: touch new}
      expect: {outcome: asked, fired: []}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: []}
