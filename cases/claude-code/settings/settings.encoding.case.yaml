# Files that are not plain UTF-8.
runtime: claude-code
spec: [settings.encoding]
observed: 2.1.358
strict: false
cases:
- name: UTF-16 with a little-endian mark
  files:
    ~/.claude/settings.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_USER"}]}]}}'
    .claude/settings.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_PROJECT"}]}]}}'
    .claude/settings.local.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_LOCAL"}]}]}}'
    .claude/skills/one/.claude-plugin/plugin.json: '{"name": "one", "hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_MANIFEST"}]}]}}'
    .claude/skills/two/.claude-plugin/plugin.json: '{"name": "two"}'
    .claude/skills/two/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_HOOKS_FILE"}]}]}}'
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(touch *)"
      ---
      Body.
    .claude/commands/ship.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(mkdir *)"
      ---
      Body.
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      ---
      Body.
  requires:
  - iconv
  setup: '{ printf ''\377\376''; iconv -f utf-8 -t utf-16le ~/.claude/settings.json; } > converted && mv converted ~/.claude/settings.json; { printf ''\377\376''; iconv -f utf-8 -t utf-16le .claude/settings.json; } > converted && mv converted .claude/settings.json; { printf ''\377\376''; iconv -f utf-8 -t utf-16le .claude/settings.local.json; } > converted && mv converted .claude/settings.local.json; { printf ''\377\376''; iconv -f utf-8 -t utf-16le .claude/skills/one/.claude-plugin/plugin.json; } > converted && mv converted .claude/skills/one/.claude-plugin/plugin.json; { printf ''\377\376''; iconv -f utf-8 -t utf-16le .claude/skills/two/hooks/hooks.json; } > converted && mv converted .claude/skills/two/hooks/hooks.json; { printf ''\377\376''; iconv -f utf-8 -t utf-16le .claude/skills/care/SKILL.md; } > converted && mv converted .claude/skills/care/SKILL.md; { printf ''\377\376''; iconv -f utf-8 -t utf-16le .claude/commands/ship.md; } > converted && mv converted .claude/commands/ship.md; { printf ''\377\376''; iconv -f utf-8 -t utf-16le .claude/agents/a.md; } > converted && mv converted .claude/agents/a.md'
  steps:
  - prompt: Hello
    expect: {outcome: allowed, fired: [echo FROM_USER, echo FROM_PROJECT, echo FROM_LOCAL], model_sees: {contains: [FROM_USER, FROM_PROJECT, FROM_LOCAL], lacks: [FROM_MANIFEST, FROM_HOOKS_FILE]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /care
    expect: {outcome: allowed, fired: [echo FROM_USER, echo FROM_PROJECT, echo FROM_LOCAL]}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /ship
    expect: {outcome: allowed, fired: [echo FROM_USER, echo FROM_PROJECT, echo FROM_LOCAL]}
  - tool: Bash
    input: {command: mkdir b}
    expect: {outcome: asked, fired: []}
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: skipped, fired: []}
    - say: Back.
      expect: {outcome: skipped, fired: []}
    expect: {outcome: allowed, fired: []}
- name: UTF-16 with a big-endian mark
  files:
    ~/.claude/settings.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_USER"}]}]}}'
    .claude/settings.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_PROJECT"}]}]}}'
    .claude/settings.local.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_LOCAL"}]}]}}'
    .claude/skills/one/.claude-plugin/plugin.json: '{"name": "one", "hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_MANIFEST"}]}]}}'
    .claude/skills/two/.claude-plugin/plugin.json: '{"name": "two"}'
    .claude/skills/two/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_HOOKS_FILE"}]}]}}'
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(touch *)"
      ---
      Body.
    .claude/commands/ship.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(mkdir *)"
      ---
      Body.
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      ---
      Body.
  requires:
  - iconv
  setup: '{ printf ''\376\377''; iconv -f utf-8 -t utf-16be ~/.claude/settings.json; } > converted && mv converted ~/.claude/settings.json; { printf ''\376\377''; iconv -f utf-8 -t utf-16be .claude/settings.json; } > converted && mv converted .claude/settings.json; { printf ''\376\377''; iconv -f utf-8 -t utf-16be .claude/settings.local.json; } > converted && mv converted .claude/settings.local.json; { printf ''\376\377''; iconv -f utf-8 -t utf-16be .claude/skills/one/.claude-plugin/plugin.json; } > converted && mv converted .claude/skills/one/.claude-plugin/plugin.json; { printf ''\376\377''; iconv -f utf-8 -t utf-16be .claude/skills/two/hooks/hooks.json; } > converted && mv converted .claude/skills/two/hooks/hooks.json; { printf ''\376\377''; iconv -f utf-8 -t utf-16be .claude/skills/care/SKILL.md; } > converted && mv converted .claude/skills/care/SKILL.md; { printf ''\376\377''; iconv -f utf-8 -t utf-16be .claude/commands/ship.md; } > converted && mv converted .claude/commands/ship.md; { printf ''\376\377''; iconv -f utf-8 -t utf-16be .claude/agents/a.md; } > converted && mv converted .claude/agents/a.md'
  steps:
  - prompt: Hello
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [FROM_USER, FROM_PROJECT, FROM_LOCAL, FROM_MANIFEST, FROM_HOOKS_FILE]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /ship
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: mkdir b}
    expect: {outcome: asked, fired: []}
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: skipped, fired: []}
    - say: Back.
      expect: {outcome: skipped, fired: []}
    expect: {outcome: allowed, fired: []}
- name: UTF-16 without a mark
  files:
    ~/.claude/settings.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_USER"}]}]}}'
    .claude/settings.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_PROJECT"}]}]}}'
    .claude/settings.local.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_LOCAL"}]}]}}'
    .claude/skills/one/.claude-plugin/plugin.json: '{"name": "one", "hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_MANIFEST"}]}]}}'
    .claude/skills/two/.claude-plugin/plugin.json: '{"name": "two"}'
    .claude/skills/two/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_HOOKS_FILE"}]}]}}'
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(touch *)"
      ---
      Body.
    .claude/commands/ship.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(mkdir *)"
      ---
      Body.
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      ---
      Body.
  requires:
  - iconv
  setup: '{ printf ''''; iconv -f utf-8 -t utf-16le ~/.claude/settings.json; } > converted && mv converted ~/.claude/settings.json; { printf ''''; iconv -f utf-8 -t utf-16le .claude/settings.json; } > converted && mv converted .claude/settings.json; { printf ''''; iconv -f utf-8 -t utf-16le .claude/settings.local.json; } > converted && mv converted .claude/settings.local.json; { printf ''''; iconv -f utf-8 -t utf-16le .claude/skills/one/.claude-plugin/plugin.json; } > converted && mv converted .claude/skills/one/.claude-plugin/plugin.json; { printf ''''; iconv -f utf-8 -t utf-16le .claude/skills/two/hooks/hooks.json; } > converted && mv converted .claude/skills/two/hooks/hooks.json; { printf ''''; iconv -f utf-8 -t utf-16le .claude/skills/care/SKILL.md; } > converted && mv converted .claude/skills/care/SKILL.md; { printf ''''; iconv -f utf-8 -t utf-16le .claude/commands/ship.md; } > converted && mv converted .claude/commands/ship.md; { printf ''''; iconv -f utf-8 -t utf-16le .claude/agents/a.md; } > converted && mv converted .claude/agents/a.md'
  steps:
  - prompt: Hello
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [FROM_USER, FROM_PROJECT, FROM_LOCAL, FROM_MANIFEST, FROM_HOOKS_FILE]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /care
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /ship
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: mkdir b}
    expect: {outcome: asked, fired: []}
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: skipped, fired: []}
    - say: Back.
      expect: {outcome: skipped, fired: []}
    expect: {outcome: allowed, fired: []}
- name: UTF-8 with a mark
  files:
    ~/.claude/settings.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_USER"}]}]}}'
    .claude/settings.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_PROJECT"}]}]}}'
    .claude/settings.local.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_LOCAL"}]}]}}'
    .claude/skills/one/.claude-plugin/plugin.json: '{"name": "one", "hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_MANIFEST"}]}]}}'
    .claude/skills/two/.claude-plugin/plugin.json: '{"name": "two"}'
    .claude/skills/two/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo FROM_HOOKS_FILE"}]}]}}'
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(touch *)"
      ---
      Body.
    .claude/commands/ship.md: |
      ---
      description: "Helps"
      allowed-tools: "Bash(mkdir *)"
      ---
      Body.
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      ---
      Body.
  requires:
  - iconv
  setup: '{ printf ''\357\273\277''; iconv -f utf-8 -t utf-8 ~/.claude/settings.json; } > converted && mv converted ~/.claude/settings.json; { printf ''\357\273\277''; iconv -f utf-8 -t utf-8 .claude/settings.json; } > converted && mv converted .claude/settings.json; { printf ''\357\273\277''; iconv -f utf-8 -t utf-8 .claude/settings.local.json; } > converted && mv converted .claude/settings.local.json; { printf ''\357\273\277''; iconv -f utf-8 -t utf-8 .claude/skills/one/.claude-plugin/plugin.json; } > converted && mv converted .claude/skills/one/.claude-plugin/plugin.json; { printf ''\357\273\277''; iconv -f utf-8 -t utf-8 .claude/skills/two/hooks/hooks.json; } > converted && mv converted .claude/skills/two/hooks/hooks.json; { printf ''\357\273\277''; iconv -f utf-8 -t utf-8 .claude/skills/care/SKILL.md; } > converted && mv converted .claude/skills/care/SKILL.md; { printf ''\357\273\277''; iconv -f utf-8 -t utf-8 .claude/commands/ship.md; } > converted && mv converted .claude/commands/ship.md; { printf ''\357\273\277''; iconv -f utf-8 -t utf-8 .claude/agents/a.md; } > converted && mv converted .claude/agents/a.md'
  steps:
  - prompt: Hello
    expect: {outcome: allowed, fired: [echo FROM_USER, echo FROM_PROJECT, echo FROM_LOCAL, echo FROM_MANIFEST], model_sees: {contains: [FROM_USER, FROM_PROJECT, FROM_LOCAL, FROM_MANIFEST], lacks: [FROM_HOOKS_FILE]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /care
    expect: {outcome: allowed, fired: [echo FROM_USER, echo FROM_PROJECT, echo FROM_LOCAL, echo FROM_MANIFEST]}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - prompt: /ship
    expect: {outcome: allowed, fired: [echo FROM_USER, echo FROM_PROJECT, echo FROM_LOCAL, echo FROM_MANIFEST]}
  - tool: Bash
    input: {command: mkdir b}
    expect: {outcome: allowed, fired: []}
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: allowed, fired: []}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: []}
