# The `agent` setting.
runtime: claude-code
spec: [agent.main]
observed: 2.1.358
cases:
- name: its tools, hooks and name
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  settings: {agent: lead}
  files:
    .claude/agents/lead.md: |
      ---
      name: "lead"
      description: "Helps"
      tools: "Bash, Agent(Explore)"
      permissionMode: "acceptEdits"
      hooks: {"SessionStart": [{"hooks": [{"type": "command", "command": "true start"}]}], "UserPromptSubmit": [{"hooks": [{"type": "command", "command": "true prompt"}]}], "PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "grep -o '\"agent_[a-z]*\":\"[a-z]*\"' >&2; exit 2"}]}], "Stop": [{"hooks": [{"type": "command", "command": "true stop"}]}]}
      ---
      Body.
  steps:
  - prompt: Go
    expect: {outcome: allowed, fired: [true start, true prompt]}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: hook, fired: ['grep -o ''"agent_[a-z]*":"[a-z]*"'' >&2; exit 2'], model_sees: {contains: ['"agent_type":"lead"'], lacks: [agent_id]}}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, fired: []}
  - tool: Agent
    input: {description: Help, prompt: Work as <Explore>, subagent_type: Explore}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: denied, by: hook, fired: ['grep -o ''"agent_[a-z]*":"[a-z]*"'' >&2; exit 2']}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: []}
  - tool: Agent
    input: {description: Help, prompt: Work as <Plan>, subagent_type: Plan}
    steps:
    - say: Back.
      expect: {outcome: skipped, fired: []}
    expect: {outcome: allowed, fired: []}
  - say: Done.
    expect: {outcome: allowed, fired: [true stop]}
- name: its mode
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  settings: {agent: lead}
  files:
    .claude/agents/lead.md: |
      ---
      name: "lead"
      description: "Helps"
      permissionMode: "acceptEdits"
      disallowedTools: "Glob"
      ---
      Body.
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Glob
    input: {pattern: none}
    expect: {outcome: unavailable}
- name: its mode against defaultMode
  settings: {agent: lead, permissions: {defaultMode: dontAsk}}
  files:
    .claude/agents/lead.md: |
      ---
      name: "lead"
      description: "Helps"
      permissionMode: "acceptEdits"
      ---
      Body.
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: mode}
- name: an unknown name
  settings: {agent: nobody}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
- name: a built-in one
  settings: {agent: Explore}
  steps:
  - tool: Write
    input: {file_path: a, content: x}
    expect: {outcome: unavailable}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
- name: its Stop is the session's
  settings: {agent: lead}
  files:
    .claude/agents/lead.md: |
      ---
      name: "lead"
      description: "Helps"
      hooks: {"Stop": [{"hooks": [{"type": "command", "command": "echo s >> log; cat >/dev/null; [ $(wc -l < log) = 1 ] && exit 2; exit 0"}]}]}
      ---
      Body.
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - say: Done.
    expect: {outcome: denied, by: hook, fired: ['echo s >> log; cat >/dev/null; [ $(wc -l < log) = 1 ] && exit 2; exit 0']}
- name: its hooks need trust
  trusted: false
  settings: {agent: lead}
  files:
    .claude/agents/lead.md: |
      ---
      name: "lead"
      description: "Helps"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2"}]}]}
      ---
      Body.
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: its tools do not bind its subagents
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  settings: {agent: lead}
  files:
    .claude/agents/lead.md: |
      ---
      name: "lead"
      description: "Helps"
      tools: "Agent, Read"
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <general-purpose>, subagent_type: general-purpose}
    steps:
    - tool: Glob
      input: {pattern: x}
      expect: {outcome: allowed, tools: {contains: [Glob]}}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
