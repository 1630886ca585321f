# Where hooks are found, and in which order.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.sources]
cases:
- name: every source of hooks
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./repo.sh}]}}
  user_settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./mine.sh}]}}
  local_settings: {hooks: {preToolUse: [{type: command, bash: ./local.sh}]}}
  files:
    repo.sh: "#!/bin/sh\nexit 0\n"
    mine.sh: "#!/bin/sh\nexit 0\n"
    inline.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    config.sh: "#!/bin/sh\nexit 0\n"
    claude.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    global.sh: "#!/bin/sh\nexit 0\n"
    .github/copilot/settings.json: |
      {"hooks": {"preToolUse": [{"type": "command", "bash": "./inline.sh"}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"preToolUse": [{"type": "command", "bash": "./config.sh"}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}}
    ~/.claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./global.sh"}]}]}}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [claude.sh, config.sh, inline.sh, local.sh, mine.sh, private.sh, repo.sh]}
- name: the same handler in each settings file
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
    a.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh, a.sh, a.sh, a.sh, a.sh]}
- name: COPILOT_HOME
  env: {COPILOT_HOME: '{{home}}/other'}
  user_settings: {version: 1, hooks: {preToolUse: [{bash: ./usual.sh}]}}
  settings: {version: 1, hooks: {preToolUse: [{bash: ./repo.sh}]}}
  files:
    ~/other/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./other.sh"}]}}
    other.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    usual.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [other.sh]}
- name: the order of sources
  strict: false
  files:
    ~/.copilot/hooks/b.json: |
      {"hooks": {"preToolUse": [{"bash": "./s0.sh"}]}}
    ~/.copilot/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "./s1.sh"}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"preToolUse": [{"bash": "./s2.sh"}]}}
    .github/hooks/z.json: |
      {"hooks": {"preToolUse": [{"bash": "./s3.sh"}]}}
    .github/hooks/a.json: |
      {"hooks": {"preToolUse": [{"bash": "./s4.sh"}]}}
    .github/hooks/B.json: |
      {"hooks": {"preToolUse": [{"bash": "./s5.sh"}]}}
    .github/hooks/m/x.json: |
      {"hooks": {"preToolUse": [{"bash": "./s6.sh"}]}}
    .claude/settings.json: |
      {"hooks": {"preToolUse": [{"bash": "./s7.sh"}]}}
    .claude/settings.local.json: |
      {"hooks": {"preToolUse": [{"bash": "./s8.sh"}]}}
    .github/copilot/settings.json: |
      {"hooks": {"preToolUse": [{"bash": "./s9.sh"}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"preToolUse": [{"bash": "./s10.sh"}]}}
    s0.sh: |
      #!/bin/sh
      ! grep -q 'touch 0"'
    s1.sh: |
      #!/bin/sh
      ! grep -q 'touch 1"'
    s2.sh: |
      #!/bin/sh
      ! grep -q 'touch 2"'
    s3.sh: |
      #!/bin/sh
      ! grep -q 'touch 3"'
    s4.sh: |
      #!/bin/sh
      ! grep -q 'touch 4"'
    s5.sh: |
      #!/bin/sh
      ! grep -q 'touch 5"'
    s6.sh: |
      #!/bin/sh
      ! grep -q 'touch 6"'
    s7.sh: |
      #!/bin/sh
      ! grep -q 'touch 7"'
    s8.sh: |
      #!/bin/sh
      ! grep -q 'touch 8"'
    s9.sh: |
      #!/bin/sh
      ! grep -q 'touch 9"'
    s10.sh: |
      #!/bin/sh
      ! grep -q 'touch 10"'
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch 0, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh]}
  - tool: bash
    input: {command: touch 1, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh]}
  - tool: bash
    input: {command: touch 2, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh, s2.sh]}
  - tool: bash
    input: {command: touch 3, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh, s2.sh, s3.sh]}
  - tool: bash
    input: {command: touch 4, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh, s2.sh, s3.sh, s4.sh]}
  - tool: bash
    input: {command: touch 5, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh, s2.sh, s3.sh, s4.sh, s5.sh]}
  - tool: bash
    input: {command: touch 6, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh, s2.sh, s3.sh, s4.sh, s5.sh, s6.sh]}
  - tool: bash
    input: {command: touch 7, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh, s2.sh, s3.sh, s4.sh, s5.sh, s6.sh, s7.sh]}
  - tool: bash
    input: {command: touch 8, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh, s2.sh, s3.sh, s4.sh, s5.sh, s6.sh, s7.sh, s8.sh]}
  - tool: bash
    input: {command: touch 9, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh, s2.sh, s3.sh, s4.sh, s5.sh, s6.sh, s7.sh, s8.sh, s9.sh]}
  - tool: bash
    input: {command: touch 10, description: Run it}
    expect: {outcome: denied, by: hook, fired: [s0.sh, s1.sh, s10.sh, s2.sh, s3.sh, s4.sh, s5.sh, s6.sh, s7.sh, s8.sh, s9.sh]}
