# Where a plugin's skills, commands and subagents come from, and their names.
runtime: claude-code
spec: [plugin.components]
observed: 2.1.358
cases:
- name: the usual folders
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard"}'
    guard/skills/plain/SKILL.md: |
      ---
      description: "Helps"
      ---
      Body.
    guard/skills/named/SKILL.md: |
      ---
      description: "Helps"
      name: "fancy"
      ---
      Body.
    guard/commands/ship.md: |
      ---
      description: "Helps"
      ---
      Body.
    guard/commands/cmd.md: |
      ---
      description: "Helps"
      name: "renamed"
      ---
      Body.
    guard/commands/git/push.md: |
      ---
      description: "Helps"
      ---
      Body.
    guard/SKILL.md: |
      ---
      description: "Helps"
      name: "root"
      ---
      Body.
    guard/agents/file.md: |
      ---
      name: "a"
      description: "Helps"
      ---
      Body.
    guard/agents/deep/b.md: |
      ---
      name: "b"
      description: "Helps"
      ---
      Body.
    guard/agents/nameless.md: |
      Body.
  steps:
  - tool: Skill
    input: {skill: 'guard:plain'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: plain}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: 'guard:fancy'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'guard:named'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: fancy}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'guard:ship'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: ship}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: 'guard:git:push'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'guard:push'}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: 'guard:renamed'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'guard:cmd'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'guard:root'}
    expect: {outcome: invalid}
  - tool: Agent
    input: {description: Help, prompt: 'Work as <guard:a>', subagent_type: 'guard:a'}
    steps:
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - say: Back.
      expect: {outcome: skipped}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: 'Work as <guard:deep:b>', subagent_type: 'guard:deep:b'}
    steps:
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: 'Work as <guard:b>', subagent_type: 'guard:b'}
    steps:
    - say: Back.
      expect: {outcome: skipped}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: 'Work as <guard:nameless>', subagent_type: 'guard:nameless'}
    steps:
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: 'Work as <guard:file>', subagent_type: 'guard:file'}
    steps:
    - say: Back.
      expect: {outcome: skipped}
    expect: {outcome: allowed}
- name: the manifest's paths
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard", "skills": ["./extra", "./direct"], "commands": ["./x/one.md", "./y"], "agents": "./x/b.md"}'
    guard/skills/plain/SKILL.md: |
      ---
      description: "Helps"
      ---
      Body.
    guard/extra/more/SKILL.md: |
      ---
      description: "Helps"
      ---
      Body.
    guard/direct/SKILL.md: |
      ---
      description: "Helps"
      ---
      Body.
    guard/commands/ship.md: |
      ---
      description: "Helps"
      ---
      Body.
    guard/x/one.md: |
      ---
      description: "Helps"
      ---
      Body.
    guard/y/two.md: |
      ---
      description: "Helps"
      ---
      Body.
    guard/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      ---
      Body.
    guard/x/b.md: |
      ---
      name: "b"
      description: "Helps"
      ---
      Body.
  steps:
  - tool: Skill
    input: {skill: 'guard:plain'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'guard:more'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'guard:direct'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'guard:ship'}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: 'guard:one'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'guard:two'}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: 'Work as <guard:a>', subagent_type: 'guard:a'}
    steps:
    - say: Back.
      expect: {outcome: skipped}
    expect: {outcome: allowed}
  - tool: Agent
    input: {description: Help, prompt: 'Work as <guard:b>', subagent_type: 'guard:b'}
    steps:
    - say: Back.
      expect: {outcome: allowed}
    expect: {outcome: allowed}
- name: a plugin that is one skill
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard"}'
    guard/run.sh: |
      #!/bin/sh
    guard/SKILL.md: |
      ---
      description: "Helps"
      name: "root"
      allowed-tools: "Bash(${CLAUDE_PLUGIN_ROOT}/run.sh *)"
      hooks: {"PostToolUse": [{"hooks": [{"type": "command", "command": "echo \"root is $CLAUDE_PLUGIN_ROOT. data is $CLAUDE_PLUGIN_DATA.\" >&2; exit 2"}]}]}
      ---
      Body.
  steps:
  - prompt: /guard:root
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: '{{project}}/guard/run.sh now'}
    expect: {outcome: allowed, fired: [echo "root is $CLAUDE_PLUGIN_ROOT. data is $CLAUDE_PLUGIN_DATA." >&2; exit 2]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [echo "root is $CLAUDE_PLUGIN_ROOT. data is $CLAUDE_PLUGIN_DATA." >&2; exit 2], model_sees: {contains: ['root is {{project}}/guard.']}}
- name: a plugin's settings name the main agent
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard"}'
    guard/settings.json: '{"agent": "a", "permissions": {"deny": ["Glob"]}}'
    guard/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      tools: "Read, Glob"
      ---
      Body.
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: the manifest names a further skills folder
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name":"guard","skills":"./extra/"}'
    guard/extra/care/SKILL.md: |
      ---
      description: "d"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2"}]}]}
      ---
      Body.
  steps:
  - prompt: /guard:care
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook}
