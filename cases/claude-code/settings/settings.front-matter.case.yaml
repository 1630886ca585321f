# The clause settings.front-matter of specs/settings.md.
runtime: claude-code
observed: "2.1.358"
cases:
- name: a skill's hooks and tools count once it is used
  spec: [settings.front-matter]
  files:
    guard.sh: grep -q '"command":"pwd"' && exit 2; exit 0
    .claude/skills/careful/SKILL.md: |
      ---
      description: Work with care
      allowed-tools: Bash(touch *)
      hooks:
        PreToolUse:
        - matcher: Bash
          hooks:
          - type: command
            command: sh "$CLAUDE_PROJECT_DIR"/guard.sh
      ---
      Be careful.
    .claude/skills/plain/SKILL.md: |
      ---
      description: Plain
      ---
      Be plain.
  steps:
  - {tool: Bash, input: {command: pwd}, expect: {outcome: allowed, fired: []}}
  - {tool: Skill, input: {skill: plain}, expect: {outcome: allowed, fired: []}}
  - {tool: Skill, input: {skill: careful}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
  - {tool: Skill, input: {skill: careful}, user: approve, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: pwd}, expect: {outcome: denied, by: hook, fired: [guard.sh]}}
  - {tool: Bash, input: {command: touch b}, expect: {outcome: allowed, fired: [guard.sh]}}
  - prompt: Again.
    expect: {outcome: allowed, fired: []}
  - {tool: Bash, input: {command: pwd}, expect: {outcome: denied, by: hook, fired: [guard.sh]}}
  - {tool: Bash, input: {command: touch c}, expect: {outcome: asked, fired: [guard.sh]}}
- name: a subagent's front matter gives it hooks and tools
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  spec: [settings.front-matter, loop.subagent]
  files:
    guard.sh: exit 2
    stop.sh: exit 0
    .claude/agents/reviewer.md: |
      ---
      name: reviewer
      description: Reviews code
      tools: Bash, Read
      hooks:
        PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/guard.sh}]}]
        Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/stop.sh}]}]
      ---
      Review.
  steps:
  - tool: Agent
    input: {description: Review, prompt: Review it., subagent_type: reviewer}
    steps:
    - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [guard.sh]}}
    - {tool: Glob, input: {pattern: '*'}, expect: {outcome: unavailable, fired: []}}
    - say: Reviewed.
      expect: {outcome: allowed, fired: [stop.sh]}
    expect: {outcome: allowed, fired: []}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
