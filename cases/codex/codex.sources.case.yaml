# The clause codex.sources of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: hooks.json and config.toml of both scopes add up
  spec: [codex.sources]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    c.sh: |
      #!/bin/sh
      exit 0
    d.sh: |
      #!/bin/sh
      exit 0
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"

      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "./c.sh"
    ~/.codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"

      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "./d.sh"
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, b.sh, c.sh, d.sh]}
- name: Claude Code's settings are not read
  spec: [codex.sources]
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
- name: hooks files in other places are not read
  strict: false
  spec: [codex.sources]
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    hooks.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./a.sh"}]}]}}'
    .codex/hooks/hooks.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./a.sh"}]}]}}'
    .codex/settings.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./a.sh"}]}]}}'
    .codex/hooks.local.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./a.sh"}]}]}}'
    sub/.codex/hooks.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./a.sh"}]}]}}'
    .agents/hooks.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./a.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch x, workdir: '{{project}}/sub'}
    expect: {outcome: allowed, fired: []}
- name: the first denial comes from the user, and from hooks.json before config.toml
  spec: [codex.sources, codex.together]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./c.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    ~/.codex/config.toml: |
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "./b.sh"
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "./d.sh"
    a.sh: |
      #!/bin/sh
      grep -q 'touch all' || exit 0
      echo MARK_USER_JSON >&2; exit 2
    b.sh: |
      #!/bin/sh
      grep -q 'touch project' && exit 0
      echo MARK_USER_TOML >&2; exit 2
    c.sh: |
      #!/bin/sh
      echo MARK_PROJECT_JSON >&2; exit 2
    d.sh: |
      #!/bin/sh
      echo MARK_PROJECT_TOML >&2; exit 2
  steps:
  - tool: Bash
    input: {command: touch all}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh, c.sh, d.sh], model_sees: {contains: [MARK_USER_JSON], lacks: [MARK_PROJECT_JSON, MARK_PROJECT_TOML, MARK_USER_TOML]}, user_sees: {contains: [MARK_PROJECT_JSON, MARK_PROJECT_TOML, MARK_USER_JSON, MARK_USER_TOML]}}
  - tool: Bash
    input: {command: touch project}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh, c.sh, d.sh], model_sees: {contains: [MARK_PROJECT_JSON], lacks: [MARK_PROJECT_TOML, MARK_USER_JSON, MARK_USER_TOML]}, user_sees: {contains: [MARK_PROJECT_JSON, MARK_PROJECT_TOML], lacks: [MARK_USER_JSON, MARK_USER_TOML]}}
  - tool: Bash
    input: {command: touch toml}
    expect: {outcome: denied, by: hook, fired: [a.sh, b.sh, c.sh, d.sh], model_sees: {contains: [MARK_USER_TOML], lacks: [MARK_PROJECT_JSON, MARK_PROJECT_TOML, MARK_USER_JSON]}, user_sees: {contains: [MARK_PROJECT_JSON, MARK_PROJECT_TOML, MARK_USER_TOML], lacks: [MARK_USER_JSON]}}
- name: CODEX_HOME moves the folder of the user
  spec: [codex.sources]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    ~/other/hooks.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./c.sh"}]}]}}'
    ~/other/config.toml: |
      [projects."{{project}}"]
      trust_level = "trusted"
    c.sh: |
      #!/bin/sh
      exit 0
  env:
    CODEX_HOME: '{{home}}/other'
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, c.sh]}
- name: hooks in TOML, spelt in several ways
  spec: [codex.sources]
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    c.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
    .codex/config.toml: |
      hooks.PostToolUse = [{matcher = "Bash", hooks = [{type = "command", command = "./b.sh"}]}]
    ~/.codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = '^Bash$'
      [[hooks.PreToolUse.hooks]]
      type = 'command'
      command = '''
      ./a.sh
      '''
      timeout = 30
      statusMessage = 'x'
      [[hooks.pre_tool_use]]
      [[hooks.pre_tool_use.hooks]]
      type='command'
      command='./c.sh'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a\n+x\n*** End Patch"}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
- name: hooks of a subfolder
  spec: [codex.sources]
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
    sub/.codex/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "{{project}}/a.sh"}]}]}}'
    sub/.codex/rules/a.rules: |
      prefix_rule(pattern=["mkdir"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls, workdir: '{{project}}/sub'}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: mkdir x, workdir: sub}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
- name: a hook edits hooks.json during the session
  spec: [codex.sources]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo {} > .codex/hooks.json
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [a.sh]}
  - say: x
    expect: {outcome: allowed, fired: []}
  - prompt: Two.
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [a.sh]}
