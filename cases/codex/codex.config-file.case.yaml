# The clause codex.config-file of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: unknown keys and events in a config are ignored
  spec: [codex.config-file]
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    .codex/config.toml: |
      colour = "blue"
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "./a.sh"
      if = "x"
      [[hooks.Notification]]
      [[hooks.Notification.hooks]]
      type = "command"
      command = "./b.sh"
    ~/.codex/config.toml: "\uFEFF[hooks]\r\nPreToolUse = [{matcher = \"Bash\", hooks = [{type = \"command\", command = \"./b.sh\", timeout = 5}]}]\r\n"
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
- name: a project config that is not TOML keeps Codex from starting
  spec: [codex.config-file]
  files:
    .codex/config.toml: |
      [broken
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: skipped}
- name: a timeout as text in a config keeps Codex from starting
  spec: [codex.config-file]
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "true"
      timeout = "5"
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: skipped}
- name: an http handler in the user's config keeps Codex from starting
  spec: [codex.config-file]
  files:
    ~/.codex/config.toml: |
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "http"
      command = "true"
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: skipped}
- name: a feature that is no flag keeps Codex from starting
  spec: [codex.config-file]
  files:
    .codex/config.toml: |
      [features]
      hooks = "false"
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: skipped}
- name: approval_policy = "untrusted" keeps Codex from starting
  spec: [codex.config-file]
  files:
    .codex/config.toml: |
      approval_policy = "untrusted"
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: skipped}
- name: hooks = false at the top of a config keeps Codex from starting
  spec: [codex.config-file]
  files:
    .codex/config.toml: |
      hooks = false
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: skipped}
