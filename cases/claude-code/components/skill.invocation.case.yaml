# Who can start a skill, by which name, and when that asks.
runtime: claude-code
spec: [skill.invocation]
observed: 2.1.358
cases:
- name: the model calls a skill
  files:
    .claude/skills/plain/SKILL.md: |
      ---
      description: "Helps"
      ---
      Body.
    .claude/skills/manual/SKILL.md: |
      ---
      description: "Helps"
      disable-model-invocation: true
      ---
      Body.
    .claude/skills/yes/SKILL.md: |
      ---
      description: "Helps"
      disable-model-invocation: "yes"
      ---
      Body.
    .claude/skills/hidden/SKILL.md: |
      ---
      description: "Helps"
      user-invocable: false
      ---
      Body.
    .claude/skills/named/SKILL.md: |
      ---
      description: "Helps"
      name: "other"
      ---
      Body.
    .claude/skills/model/SKILL.md: |
      ---
      description: "Helps"
      model: "sonnet"
      ---
      Body.
    .claude/skills/effort/SKILL.md: |
      ---
      description: "Helps"
      effort: "low"
      ---
      Body.
    .claude/skills/tools/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: "Read"
      ---
      Body.
    .claude/skills/notools/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: []
      ---
      Body.
    .claude/skills/without/SKILL.md: |
      ---
      description: "Helps"
      disallowed-tools: "WebSearch"
      ---
      Body.
    .claude/skills/nohooks/SKILL.md: |
      ---
      description: "Helps"
      hooks: {}
      ---
      Body.
    .claude/skills/paths/SKILL.md: |
      ---
      description: "Helps"
      paths: "*.rs"
      ---
      Body.
    .claude/skills/shell/SKILL.md: |
      ---
      description: "Helps"
      shell: "bash"
      ---
      Body.
    .claude/skills/odd/SKILL.md: |
      ---
      description: "Helps"
      colour: "red"
      ---
      Body.
    .claude/skills/off/SKILL.md: |
      ---
      description: "Helps"
      ---
      Body.
    .claude/skills/mine/SKILL.md: |
      ---
      description: "Helps"
      ---
      Body.
    .claude/skills/synced/SKILL.md: |
      ---
      description: "Helps"
      ---
      Body.
    .claude/commands/ship.md: |
      Body.
    .claude/commands/git/push.md: |
      Body.
  settings: {skillOverrides: {'off': 'off', mine: user-invocable-only}}
  steps:
  - tool: Skill
    input: {skill: plain}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: manual}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: 'yes'}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: hidden}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: named}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: model}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: effort}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: tools}
    expect: {outcome: asked}
  - tool: Skill
    input: {skill: notools}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: without}
    expect: {outcome: asked}
  - tool: Skill
    input: {skill: nohooks}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: paths}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: shell}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: odd}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'off'}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: mine}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: synced}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: other}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: /plain}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: PLAIN}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: ship}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: 'git:push'}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: push}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: simplify}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: init}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: compact}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: ''}
    expect: {outcome: invalid}
- name: the user types a skill
  files:
    .claude/skills/plain/SKILL.md: |
      ---
      description: "Helps"
      ---
      PLAIN_BODY $ARGUMENTS
    .claude/skills/hidden/SKILL.md: |
      ---
      description: "Helps"
      user-invocable: false
      ---
      HIDDEN_BODY
    .claude/skills/off/SKILL.md: |
      ---
      description: "Helps"
      ---
      Body.
    .claude/skills/named/SKILL.md: |
      ---
      description: "Helps"
      name: "other"
      ---
      NAMED_BODY
    ~/.claude/skills/personal/SKILL.md: |
      ---
      description: "Helps"
      ---
      PERSONAL_BODY
    .claude/skills/both/SKILL.md: |
      ---
      description: "Helps"
      ---
      SKILL_BODY
    ~/.claude/commands/both.md: |
      ---
      description: "Helps"
      ---
      Body.
  settings:
    hooks:
      UserPromptSubmit:
      - {hooks: [{type: command, command: true submitted}]}
      UserPromptExpansion:
      - {hooks: [{type: command, command: grep -o '"command_name.*'}]}
    skillOverrides:
      'off': 'off'
  steps:
  - prompt: /plain one two
    expect: {outcome: allowed, fired: [true submitted, grep -o '"command_name.*'], model_sees: {contains: [PLAIN_BODY one two, '"projectSettings"'], lacks: [PERSONAL_BODY, HIDDEN_BODY, NAMED_BODY, SKILL_BODY, '"userSettings"', 'ARGUMENTS: go']}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /hidden
    expect: {outcome: denied, fired: [], model_sees: {lacks: [PLAIN_BODY one two, PERSONAL_BODY, HIDDEN_BODY, NAMED_BODY, SKILL_BODY, '"userSettings"', '"projectSettings"', 'ARGUMENTS: go']}}
  - say: Done.
    expect: {outcome: skipped, fired: []}
  - prompt: /off
    expect: {outcome: denied, fired: [], model_sees: {lacks: [PLAIN_BODY one two, PERSONAL_BODY, HIDDEN_BODY, NAMED_BODY, SKILL_BODY, '"userSettings"', '"projectSettings"', 'ARGUMENTS: go']}}
  - say: Done.
    expect: {outcome: skipped, fired: []}
  - prompt: /nothing
    expect: {outcome: allowed, fired: [true submitted], model_sees: {lacks: [PLAIN_BODY one two, PERSONAL_BODY, HIDDEN_BODY, NAMED_BODY, SKILL_BODY, '"userSettings"', '"projectSettings"', 'ARGUMENTS: go']}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /personal
    expect: {outcome: allowed, fired: [true submitted, grep -o '"command_name.*'], model_sees: {contains: [PERSONAL_BODY, '"userSettings"'], lacks: [PLAIN_BODY one two, HIDDEN_BODY, NAMED_BODY, SKILL_BODY, '"projectSettings"', 'ARGUMENTS: go']}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /other
    expect: {outcome: allowed, fired: [true submitted, grep -o '"command_name.*'], model_sees: {contains: [NAMED_BODY, '"projectSettings"'], lacks: [PLAIN_BODY one two, PERSONAL_BODY, HIDDEN_BODY, SKILL_BODY, '"userSettings"', 'ARGUMENTS: go']}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /usr/bin/env is odd
    expect: {outcome: allowed, fired: [true submitted], model_sees: {lacks: [PLAIN_BODY one two, PERSONAL_BODY, HIDDEN_BODY, NAMED_BODY, SKILL_BODY, '"userSettings"', '"projectSettings"', 'ARGUMENTS: go']}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /both
    expect: {outcome: allowed, fired: [true submitted, grep -o '"command_name.*'], model_sees: {contains: [SKILL_BODY, '"projectSettings"'], lacks: [PLAIN_BODY one two, PERSONAL_BODY, HIDDEN_BODY, NAMED_BODY, '"userSettings"', 'ARGUMENTS: go']}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
- name: only the first of two typed skills starts
  files:
    .claude/skills/a/SKILL.md: |
      ---
      description: "Helps"
      ---
      A_BODY
    .claude/skills/b/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(touch *)"
      ---
      B_BODY
  settings: {hooks: {UserPromptExpansion: [{hooks: [{type: command, command: true expand}]}]}}
  steps:
  - prompt: /a /b go
    expect: {outcome: allowed, fired: [true expand], model_sees: {contains: [A_BODY], lacks: [B_BODY]}}
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: asked, fired: []}
- name: bundled skills expand, and built-in commands do not
  files:
    .claude/skills/a/SKILL.md: |
      ---
      description: "Helps"
      ---
      A_BODY
  settings:
    hooks:
      UserPromptExpansion:
      - {matcher: a|init, hooks: [{type: command, command: echo refused >&2; exit 2}]}
      UserPromptSubmit:
      - {hooks: [{type: command, command: true prompt}]}
  steps:
  - prompt: /a
    expect: {outcome: denied, fired: [echo refused >&2; exit 2, true prompt]}
  - say: Done.
    expect: {outcome: skipped, fired: []}
  - prompt: /init
    expect: {outcome: denied, fired: [echo refused >&2; exit 2, true prompt]}
  - say: Done.
    expect: {outcome: skipped, fired: []}
  - prompt: /simplify
    expect: {outcome: allowed, fired: [true prompt]}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /model
    expect: {outcome: denied, fired: []}
  - say: Done.
    expect: {outcome: skipped, fired: []}
  - prompt: /context
    expect: {outcome: denied, fired: []}
  - say: Done.
    expect: {outcome: skipped, fired: []}
- name: bundled skills
  steps:
  - tool: Skill
    input: {skill: dataviz}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: update-config}
    expect: {outcome: asked}
  - tool: Skill
    input: {skill: keybindings-help}
    expect: {outcome: asked}
  - tool: Skill
    input: {skill: fewer-permission-prompts}
    expect: {outcome: asked}
  - tool: Skill
    input: {skill: loop}
    expect: {outcome: asked}
  - tool: Skill
    input: {skill: claude-api}
    expect: {outcome: asked}
  - tool: Skill
    input: {skill: run}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: security-review}
    expect: {outcome: asked}
  - tool: Skill
    input: {skill: plugin-authoring}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: workflow-authoring}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: verify}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: debug}
    expect: {outcome: invalid}
  - tool: Skill
    input: {skill: batch}
    expect: {outcome: invalid}
- name: a command's hook has no folder of its own
  files:
    .claude/commands/ship.md: |
      ---
      description: "Helps"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo \"[$CLAUDE_PLUGIN_ROOT] [$CLAUDE_SKILL_DIR]\" >&2; exit 2"}]}]}
      ---
      Body.
  steps:
  - prompt: /ship
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: ['echo "[$CLAUDE_PLUGIN_ROOT] [$CLAUDE_SKILL_DIR]" >&2; exit 2'], model_sees: {contains: ['[] []']}}
- name: a skill with paths waits for such a file
  files:
    a.rs: a
    a.txt: a
    .claude/skills/rust/SKILL.md: |
      ---
      description: "Helps"
      paths: "*.rs"
      ---
      Body.
  steps:
  - tool: Skill
    input: {skill: rust}
    expect: {outcome: invalid}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: rust}
    expect: {outcome: invalid}
  - tool: Read
    input: {file_path: a.rs}
    expect: {outcome: allowed}
  - tool: Skill
    input: {skill: rust}
    expect: {outcome: allowed}
- name: the source of a bundled skill
  settings: {hooks: {UserPromptExpansion: [{hooks: [{type: command, command: 'grep -o ''"command_source[^,]*'''}]}]}}
  steps:
  - prompt: /init
    expect: {outcome: allowed, fired: ['grep -o ''"command_source[^,]*'''], model_sees: {contains: ['"builtin"'], lacks: ['"bundled"']}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /simplify
    expect: {outcome: allowed, fired: ['grep -o ''"command_source[^,]*'''], model_sees: {contains: ['"bundled"'], lacks: ['"builtin"']}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
- name: the model calls a skill that does not exist
  hook: echo refused >&2; exit 2
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "d"
      ---
      Body.
  steps:
  - tool: Skill
    input: {skill: nothing}
    expect: {outcome: invalid, fired: []}
- name: a personal skill outranks the project's
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "d"
      ---
      Body.
    ~/.claude/skills/care/SKILL.md: |
      ---
      description: "d"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2"}]}]}
      ---
      Body.
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [echo refused >&2; exit 2]}
- name: a command in a subfolder is named with a colon
  files:
    .claude/commands/git/ship.md: |
      ---
      description: "d"
      allowed-tools: "Bash(touch *)"
      ---
      Body.
  steps:
  - prompt: /git:ship
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: []}
