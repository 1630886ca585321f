# Rules in the allowed-tools of a skill.
runtime: claude-code
spec: [settings.front-matter]
settings: {permissions: {allow: [Skill]}}
observed: 2.1.358
cases:
- name: an MCP rule with a star in brackets
  files:
    .claude/skills/a/SKILL.md: |
      ---
      description: d
      allowed-tools: mcp__db__query(*), mcp__db__list(x)
      ---
      Body.
  steps:
  - tool: Skill
    input: {skill: a}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__db__list
    input: {}
    expect: {outcome: asked, fired: []}
- name: a list in brackets beside a description that is not valid YAML
  files:
    .claude/skills/a/SKILL.md: |
      ---
      description: Use it so: with care
      allowed-tools: ["Bash(mk1)", "Bash(mk2)", "Bash(mk3)"]
      ---
      Body.
  steps:
  - tool: Skill
    input: {skill: a}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: mk1}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: mk2}
    expect: {outcome: allowed, fired: []}
