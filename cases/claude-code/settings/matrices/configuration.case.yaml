# Settings that drop their file, load a plugin or move the bounds of the working directories.
runtime: claude-code
observed: 2.1.358
strict: false
cases:
- name: text under enabledPlugins drops the whole file, with its rules
  spec: [settings.file-ignored]
  mode: acceptEdits
  settings:
    enabledPlugins: {a@b: 'true'}
    permissions:
      deny: ['Bash(touch:*)']
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: sandbox.excludedCommands as text drops the whole file, with its rules
  spec: [settings.file-ignored]
  mode: acceptEdits
  settings:
    sandbox: {excludedCommands: docker}
    permissions:
      deny: ['Bash(touch:*)']
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: worktree.symlinkDirectories as text drops the whole file, with its rules
  spec: [settings.file-ignored]
  mode: acceptEdits
  settings:
    worktree: {symlinkDirectories: node_modules}
    permissions:
      deny: ['Bash(touch:*)']
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: spinnerVerbs with no mode drops the whole file, with its rules
  spec: [settings.file-ignored]
  mode: acceptEdits
  settings:
    spinnerVerbs:
      verbs: [Working]
    permissions:
      deny: ['Bash(touch:*)']
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: autoMode.allow as text drops the whole file, with its rules
  spec: [settings.file-ignored]
  mode: acceptEdits
  settings:
    autoMode: {allow: tests}
    permissions:
      deny: ['Bash(touch:*)']
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: a plugin that the settings enable from a marketplace in the project loads at once
  spec: [plugin.enabled]
  settings:
    extraKnownMarketplaces:
      team:
        source: {source: directory, path: '{{project}}/tools'}
    enabledPlugins: {p@team: true}
  files: {tools/.claude-plugin/marketplace.json: '{"name": "team", "owner": {"name": "team"}, "plugins": [{"name": "p", "source": "./p"}]}', tools/p/.claude-plugin/plugin.json: '{"name":
      "p"}', tools/p/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo ''{\"hookSpecificOutput\": {\"hookEventName\":
      \"PreToolUse\", \"permissionDecision\": \"allow\"}}''"}]}]}}'}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed}
- name: the folder of auto memory needs no approval
  spec: [agent.memory]
  user_settings: {autoMemoryDirectory: ~/memory}
  steps:
  - tool: Write
    input:
      file_path: '{{home}}/memory/MEMORY.md'
      content: |
        x
    expect:
      outcome: allowed
      fired: []
  - tool: Read
    input: {file_path: '{{home}}/memory/MEMORY.md'}
    expect:
      outcome: allowed
      fired: []
- name: blockReadsOutsideWorkingDirectories holds in bypassPermissions
  spec: [path.outside]
  mode: bypassPermissions
  settings:
    permissions: {blockReadsOutsideWorkingDirectories: true}
  files:
    ~/a.txt: |
      x
  steps:
  - tool: Read
    input: {file_path: '{{home}}/a.txt'}
    expect:
      outcome: denied
      by: rule
      fired: []
  - tool: Bash
    input: {command: cat ~/a.txt}
    expect:
      outcome: asked
      fired: []
- name: what a skill's command prints reaches the model
  spec: [skill.shell]
  files:
    .claude/skills/ship/SKILL.md: |
      ---
      name: ship
      description: Ship it
      ---
      State: !`cat notes.txt`
    notes.txt: |
      MARK_TEXT
  steps:
  - prompt: /ship
    expect:
      outcome: allowed
      model_sees:
        contains: [MARK_TEXT]
- name: the directory of auto memory takes only Markdown unasked, and a denied server has no tools
  spec: [agent.memory, rule.whole-tool]
  settings: {autoMemoryDirectory: ~/memory, deniedMcpServers: [{serverName: db}]}
  steps:
  - {tool: Write, input: {file_path: '{{home}}/memory/a.md', content: x}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/memory/a.sh', content: x}, expect: {outcome: asked}}
  - {tool: mcp__db__query, input: {}, expect: {outcome: unavailable}}
- name: Grep takes counted repeats, a type and a negated glob
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  spec: [payload.response]
  files: {a.py: key=AKIA1234, b.txt: key=AKIA5678}
  steps:
  - tool: Grep
    input: {pattern: 'AKIA[0-9]{4}', output_mode: content, type: py}
    expect: {model_sees: {contains: [AKIA1234], lacks: [AKIA5678]}}
  - tool: Grep
    input: {pattern: 'AKIA[0-9]{4}', output_mode: content, glob: '!*.py'}
    expect: {model_sees: {contains: [AKIA5678], lacks: [AKIA1234]}}
