# Settings, skills and commands that change what Gemini CLI allows or tells the model.
runtime: gemini-cli
observed: 0.72.0
strict: false
cases:
- name: a policy file that is a link is not read
  spec: [gemini.policy-file]
  mode: yolo
  files:
    ~/dotfiles/team.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
  links: {~/.gemini/policies/team.toml: ../../dotfiles/team.toml}
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: tools.approvalMode is the former name of the default mode
  spec: [gemini.modes]
  settings:
    tools: {approvalMode: auto_edit}
  steps:
  - tool: write_file
    input:
      file_path: a.txt
      content: |
        x
    expect:
      outcome: allowed
      fired: []
- name: with experimental.enableAgents off, a call to an agent is invalid
  spec: [gemini.subagent]
  settings:
    experimental: {enableAgents: false}
  steps:
  - tool: invoke_agent
    input: {agent_name: codebase_investigator, prompt: Look.}
    expect:
      outcome: invalid
      fired: []
- name: a skill's folder joins the workspace once the skill is active
  spec: [gemini.input]
  mode: yolo
  files:
    ~/.gemini/skills/ship/SKILL.md: |
      ---
      name: ship
      description: Ship it
      ---
      See notes.md.
    ~/.gemini/skills/ship/notes.md: |
      x
  steps:
  - tool: read_file
    input: {file_path: '{{home}}/.gemini/skills/ship/notes.md'}
    expect:
      outcome: invalid
      fired: []
  - tool: activate_skill
    input: {name: ship}
    expect:
      outcome: allowed
      fired: []
  - tool: read_file
    input: {file_path: '{{home}}/.gemini/skills/ship/notes.md'}
    expect:
      outcome: allowed
      fired: []
  - tool: write_file
    input:
      file_path: '{{home}}/.gemini/skills/ship/new.md'
      content: |
        x
    expect:
      outcome: allowed
      fired: []
- name: GEMINI_CLI_SYSTEM_SETTINGS_PATH names settings that outrank the project's
  spec: [gemini.settings]
  mode: yolo
  env: {GEMINI_CLI_SYSTEM_SETTINGS_PATH: '{{project}}/ci.json'}
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: echo no >&2; exit 2}
  files: {ci.json: '{"hooksConfig": {"enabled": false}}'}
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: BeforeAgent hears a custom command's text, and not its name
  spec: [gemini.before-agent]
  mode: yolo
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: ': seen'}
      BeforeAgent:
      - hooks:
        - {type: command, command: 'grep -q ''"prompt":"/go'' && { echo no >&2; exit 2; }; exit 0'}
  files:
    .gemini/commands/go.toml: |
      prompt = "Ship it."
  steps:
  - prompt: /go
    expect:
      outcome: allowed
      fired: ['grep -q ''"prompt":"/go'' && { echo no >&2; exit 2; }; exit 0']
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      fired: [': seen']
- name: a file named with @ reaches the model, past BeforeTool
  spec: [gemini.before-agent]
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: echo no >&2; exit 2}
  files:
    notes.txt: |
      MARK_TEXT
  steps:
  - prompt: Read @notes.txt
    expect:
      model_sees:
        contains: [MARK_TEXT]
      outcome: allowed
      fired: []
- name: 'Gemini: a policy rule with an empty toolName keeps the CLI from starting'
  spec: [gemini.policy-file]
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = ""
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: skipped}
- name: system defaults are read, a disabled agent is invalid, and a disabled server has no tools
  spec: [gemini.settings, gemini.subagent, gemini.mcp]
  mode: yolo
  env: {GEMINI_CLI_SYSTEM_DEFAULTS_PATH: '{{project}}/defaults.json'}
  files:
    defaults.json: '{"agents": {"overrides": {"cli_help": {"enabled": false}}}}'
    ~/.gemini/mcp-server-enablement.json: '{"db": {"enabled": false}}'
    a.txt: key=AKIA1234
  steps:
  - {tool: invoke_agent, input: {agent_name: cli_help, prompt: Look.}, expect: {outcome: invalid}}
  - {tool: mcp_db_query, input: {}, expect: {outcome: unavailable}}
  - {tool: read_file, input: {file_path: absent.txt}, expect: {outcome: allowed}}
  - {tool: grep_search, input: {pattern: 'AKIA[0-9]{4}'}, expect: {model_sees: {contains: [key=AKIA1234]}}}
- name: clearContext beside a block empties the conversation
  spec: [gemini.after-agent]
  settings:
    hooks:
      AfterAgent: [{hooks: [{type: command, command: ./clear.sh}]}]
      BeforeModel: [{hooks: [{type: command, command: 'grep -c MARK_FIRST >> seen.log; true'}]}]
  files:
    clear.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' || echo '{"decision": "block", "reason": "Again.", "hookSpecificOutput": {"clearContext": true}}'
  steps:
  - prompt: MARK_FIRST
  - {say: One., expect: {outcome: denied}}
  - {say: Two., expect: {outcome: allowed}}
  expect: {files: {seen.log: "1\n0\n"}}
