# Commands in the body of a skill.
runtime: claude-code
spec: [skill.shell]
observed: 2.1.358
cases:
- name: they are judged by the rules
  files:
    .claude/skills/reads/SKILL.md: |
      ---
      description: "Helps"
      ---
      BODY !`ls`
    .claude/skills/writes/SKILL.md: |
      ---
      description: "Helps"
      ---
      BODY !`touch a`
    .claude/skills/granted/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(touch *)"
      ---
      BODY !`touch b`
    .claude/skills/denied/SKILL.md: |
      ---
      description: "Helps"
      ---
      BODY !`pwd`
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: command, command: true call}]}
      PreSkillShellCommand:
      - {hooks: [{type: command, command: true shell}]}
    permissions:
      deny:
      - Bash(pwd)
  steps:
  - prompt: /reads
    expect: {outcome: allowed, fired: [true shell], model_sees: {contains: [BODY]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /writes
    expect: {outcome: denied, fired: [], model_sees: {lacks: [BODY]}}
  - say: Done.
    expect: {outcome: skipped, fired: []}
  - prompt: /granted
    expect: {outcome: allowed, fired: [true shell], model_sees: {contains: [BODY]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /denied
    expect: {outcome: denied, fired: [], model_sees: {lacks: [BODY]}}
  - say: Done.
    expect: {outcome: skipped, fired: []}
  - prompt: Go
    expect: {outcome: allowed, fired: []}
  - tool: Skill
    input: {skill: reads}
    user: approve
    expect: {outcome: allowed, fired: [true shell], model_sees: {contains: [BODY]}}
  - tool: Skill
    input: {skill: writes}
    user: approve
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [BODY]}}
  - tool: Skill
    input: {skill: denied}
    user: approve
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [BODY]}}
- name: exit 2 does not refuse one
  strict: false
  files:
    .claude/skills/reads/SKILL.md: |
      ---
      description: "Helps"
      ---
      BODY !`ls`
  settings: {hooks: {PreSkillShellCommand: [{hooks: [{type: command, command: echo refused >&2; exit 2}]}]}}
  steps:
  - prompt: /reads
    expect: {outcome: allowed, fired: [echo refused >&2; exit 2], model_sees: {contains: [BODY]}}
