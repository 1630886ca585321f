# The clause codex.switch of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: features.hooks off in the project's config
  spec: [codex.switch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    .codex/config.toml: |
      [features]
      hooks = false
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: features.hooks off for the user leaves the rules
  spec: [codex.switch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      [features]
      hooks = false
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden}
    expect: {outcome: denied, by: rule, fired: [], model_sees: {contains: [MARK_RULE]}}
- name: a project turns hooks back on
  spec: [codex.switch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      [features]
      hooks = false
    .codex/config.toml: |
      features.hooks = true
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
- name: the older name codex_hooks still turns hooks off
  spec: [codex.switch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      [features]
      codex_hooks = false
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: hooks outranks codex_hooks of a later layer
  spec: [codex.switch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      [features]
      hooks = true
    .codex/config.toml: |
      [features]
      codex_hooks = false
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
- name: hooks outranks codex_hooks of the same layer
  spec: [codex.switch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      [features]
      hooks = false
      codex_hooks = true
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: the switches of managed settings and of Claude Code do nothing in a config
  spec: [codex.switch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      allow_managed_hooks_only = true
      disableAllHooks = true
      [hooks]
      enabled = false
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
