# The folders of the subagents' memory.
runtime: claude-code
spec: [agent.memory]
observed: 2.1.358
cases:
- name: Markdown there needs no approval
  files:
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      memory: "project"
      ---
      Body.
    .claude/agents/u.md: |
      ---
      name: "u"
      description: "Helps"
      memory: "user"
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Write
      input: {file_path: .claude/agent-memory/a/n.md, content: x}
      expect: {outcome: allowed}
    - tool: Write
      input: {file_path: .claude/agent-memory/a/n.sh, content: x}
      expect: {outcome: asked}
    - tool: Write
      input: {file_path: .claude/agent-memory/b/n.md, content: x}
      expect: {outcome: allowed}
    - tool: Write
      input: {file_path: .claude/agent-memory-local/a/n.md, content: x}
      expect: {outcome: allowed}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <u>, subagent_type: u}
    steps:
    - tool: Write
      input: {file_path: ~/.claude/agent-memory/u/n.md, content: x}
      expect: {outcome: allowed}
    - tool: Read
      input: {file_path: ~/.claude/agent-memory/u/n.md}
      expect: {outcome: allowed}
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .claude/agent-memory/a/m.md, content: x}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: .claude/agent-memory-local/a/m.md, content: x}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: ~/.claude/agent-memory/u/m.md, content: x}
    expect: {outcome: allowed}
- name: a subagent writes its project memory
  files:
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "d"
      memory: "project"
      ---
      Body.
  steps:
  - tool: Agent
    input: {description: d, prompt: Do the sub task, subagent_type: a}
    steps:
    - tool: Write
      input: {file_path: .claude/agent-memory/a/MEMORY.md, content: x}
      expect: {outcome: allowed, fired: []}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: []}
