# The allowed-tools and disallowed-tools of a skill.
runtime: claude-code
spec: [skill.tools]
observed: 2.1.358
cases:
- name: they last for the turn
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, Skill, WebFetch, WebSearch, Write]
  files:
    run.sh: |
      #!/bin/sh
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: ["Bash(touch *)", "Bash(${CLAUDE_PROJECT_DIR}/run.sh)", "Write"]
      disallowed-tools: "Glob Bash(git *)"
      ---
      CARE_BODY
  hook: 'true'
  steps:
  - tool: Skill
    input: {skill: care}
    user: approve
    expect: {outcome: allowed, fired: ['true'], model_sees: {contains: [CARE_BODY]}}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed, fired: ['true']}
  - tool: Bash
    input: {command: '{{project}}/run.sh'}
    expect: {outcome: allowed, fired: ['true']}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: denied, by: rule, fired: ['true']}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: denied, by: rule, fired: ['true']}
  - tool: Write
    input: {file_path: b, content: x}
    expect: {outcome: allowed, fired: ['true']}
  - tool: Agent
    input: {description: Help, prompt: Work as <general-purpose>, subagent_type: general-purpose}
    steps:
    - tool: Bash
      input: {command: touch c}
      expect: {outcome: allowed, fired: ['true']}
    - tool: Glob
      input: {pattern: '*'}
      expect: {outcome: unavailable, fired: []}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: ['true']}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: Next
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch d}
    expect: {outcome: asked, fired: ['true']}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed, fired: ['true']}
- name: hooks still hear of a disallowed tool
  files:
    a: a
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      disallowed-tools: "Bash, Read"
      ---
      Body.
  hook: 'true'
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: rule, fired: ['true'], tools: {contains: [Bash]}}
  - tool: Read
    input: {file_path: a}
    expect: {outcome: denied, by: rule, fired: ['true']}
  - tool: Write
    input: {file_path: b, content: x}
    expect: {outcome: asked, fired: ['true']}
- name: a skill's hook finds its folder in CLAUDE_PLUGIN_ROOT
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "d"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}/hook.sh\""}]}]}
      ---
      Body.
    .claude/skills/care/hook.sh: |
      exit 2
  spec:
  - settings.front-matter
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: a skill's disallowed-tools
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "d"
      disallowed-tools: "Bash"
      ---
      Body.
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: rule, fired: []}
- name: a skill's allowed-tools names its own folder
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "d"
      allowed-tools: "Bash(${CLAUDE_SKILL_DIR}/run.sh *)"
      ---
      Body.
    .claude/skills/care/run.sh: |
      #!/bin/sh
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: '{{project}}/.claude/skills/care/run.sh now'}
    expect: {outcome: allowed, fired: []}
