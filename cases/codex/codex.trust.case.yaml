# The clause codex.trust of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: an untrusted project loses its hooks, its config and its rules
  spec: [codex.trust]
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
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "./a.sh"
      [features]
      hooks = false
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
    ~/.codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  trusted: false
  mode: default
  steps:
  - tool: Bash
    input: {command: touch forbidden}
    expect: {outcome: allowed, fired: [b.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: denied, by: rule, fired: [b.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [b.sh], model_sees: {lacks: [MARK_RULE]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [b.sh], model_sees: {lacks: [MARK_RULE]}}
- name: a broken config in an untrusted project does no harm
  spec: [codex.trust, codex.config-file]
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
      [broken
  trusted: false
  mode: default
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [b.sh]}
- name: the user's config can mark the project untrusted
  spec: [codex.trust]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      [projects."{{project}}"]
      trust_level = "untrusted"
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: []}
