# Flags of the command line.
runtime: claude-code
spec: [settings.args]
observed: 2.1.358
cases:
- name: rules
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  args:
  - --allowedTools
  - Bash(touch *),Write
  - Bash(git *)
  - --disallowed-tools=Bash(git status) Glob
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: chmod +x a}
    expect: {outcome: asked}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: unavailable}
  - tool: Write
    input: {file_path: b, content: x}
    expect: {outcome: allowed}
- name: a mode and a folder
  args:
  - --permission-mode
  - acceptEdits
  - --add-dir
  - ../home/more
  files:
    ~/more/.claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(chmod *)"
      ---
      Body.
  steps:
  - prompt: /care
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/more/a', content: x}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{home}}/b', content: x}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'chmod +x {{home}}/more/a'}
    expect: {outcome: allowed}
- name: an agent, without prompts
  args:
  - --agent
  - lead
  - --dangerously-skip-permissions
  files:
    .claude/agents/lead.md: |
      ---
      name: "lead"
      description: "Helps"
      tools: "Bash"
      ---
      Body.
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: b, content: x}
    expect: {outcome: unavailable}
