# The clause codex.review of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: hooks that nobody reviewed do not run
  spec: [codex.review]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
    b.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
    ~/.codex/config.toml: |
      [hooks.state]
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
- name: a reviewed hook, one changed since, and one switched off
  spec: [codex.review]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}, {type: command, command: ./c.sh}]}]}}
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
    ~/.codex/config.toml: |
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:0:0"]
      trusted_hash = "sha256:d3df3575671b4270b918e7e681c53ca7edb3ad2403d2f97f81ffe136a9f3d4a1"
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:0:1"]
      trusted_hash = "sha256:b9047b8712c7db29751a354c89dfa49cf0cb6ec26f20cf8fc3d94fa25cdfaf29"
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:0:2"]
      trusted_hash = "sha256:2a3bdb182680f9d8e44d5117aafc361296572d9a4e72c968d4179ef0284f8cda"
      enabled = false
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh]}
- name: what the hash of a review covers
  spec: [codex.review]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: prompt}, {type: command, command: ./a.sh, timeout: 0, statusMessage: Prüfen, commandWindows: x, other: 1}]}, {matcher: '', hooks: [{type: command, command: ./b.sh, onFailure: block}, {type: command, command: ./c.sh, onFailure: continue, additionalContextLimit: 2500}, {type: command, command: ./d.sh, additionalContextLimit: 10}]}], UserPromptSubmit: [{matcher: x, hooks: [{type: command, command: ./e.sh}]}]}}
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
    e.sh: |
      #!/bin/sh
      exit 0
    f.sh: |
      #!/bin/sh
      exit 0
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "*"
      hooks = [{type = "command", command = "./f.sh"}]
    ~/.codex/config.toml: |
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:0:1"]
      trusted_hash = "sha256:de6e75199d050085085f819902e5b8925b6dd35984597919b4087f0bc3160d74"
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:1:0"]
      trusted_hash = "sha256:6ea40fc42f6d0144124bce2b1f0de5d5d6c2aebd67ee1c7ccea356dd2ce082dc"
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:1:1"]
      trusted_hash = "sha256:14cf273649f09089faf326b8bfa1c8023e05f905b436383d98086ab07d88a4d6"
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:1:2"]
      trusted_hash = "sha256:dcc40364fa094eefff09f6bb687e8a6501532e0e53b8b347ef77e461ea757a91"
      [hooks.state."{{project}}/.codex/hooks.json:user_prompt_submit:0:0"]
      trusted_hash = "sha256:4979b82556a53a1226c566c84bf622d3286274a98f18d83974ef774a6b011680"
      [hooks.state."{{project}}/.codex/config.toml:pre_tool_use:0:0"]
      trusted_hash = "sha256:51ff4289caf2c247429bc6398b0860a1007b62c7950ac99e0dd506d7e0f859fd"
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [e.sh]}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [a.sh, b.sh, d.sh, f.sh]}
- name: a review belongs to one position
  spec: [codex.review]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./new.sh}, {type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    new.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:0:0"]
      trusted_hash = "sha256:d3df3575671b4270b918e7e681c53ca7edb3ad2403d2f97f81ffe136a9f3d4a1"
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: []}
- name: a project cannot switch off a hook through hooks.state
  spec: [codex.review]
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
      [hooks.state."{{home}}/.codex/hooks.json:pre_tool_use:0:0"]
      enabled = false
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
- name: a project cannot review its own hook
  spec: [codex.review]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      [hooks.state]
    .codex/config.toml: |
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:0:0"]
      trusted_hash = "sha256:d3df3575671b4270b918e7e681c53ca7edb3ad2403d2f97f81ffe136a9f3d4a1"
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: the shorthand hook runs with no review
  spec: [codex.review]
  hook: echo no >&2; exit 2
  files:
    ~/.codex/config.toml: |
      [hooks.state]
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: denied, by: hook, fired: ["echo no >&2; exit 2"]}
- name: onFailure continue is a part of the hash
  spec: [codex.review]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, onFailure: continue}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    ~/.codex/config.toml: |
      [hooks.state."{{project}}/.codex/hooks.json:pre_tool_use:0:0"]
      trusted_hash = "sha256:75abb1f1529178837f6ff8adfd1b3b9f8f4de9cc2bc3c7e03553b71d66ab2514"
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [a.sh]}
