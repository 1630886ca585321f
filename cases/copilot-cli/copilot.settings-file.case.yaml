# What a flaw costs a settings file.
runtime: copilot-cli
observed: 1.0.102
strict: false
spec: [copilot.settings-file]
cases:
- name: an empty matcher in Claude Code's settings
  mode: yolo
  files:
    empty.sh: "#!/bin/sh\nexit 0\n"
    upper.sh: "#!/bin/sh\nexit 0\n"
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "", "hooks": [{"type": "command", "command": "./empty.sh"}]}, {"matcher": "Bash", "hooks": [{"type": "command", "command": "./upper.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: []}
- name: an empty matcher on a Stop hook in Claude Code's settings
  mode: yolo
  files:
    a.sh: "#!/bin/sh\nexit 0\n"
    b.sh: "#!/bin/sh\nexit 0\n"
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "./a.sh"}]}], "Stop": [{"matcher": "", "hooks": [{"type": "command", "command": "./b.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh]}
  - say: Finished.
    expect: {outcome: allowed, fired: [b.sh]}
- name: a comment in Claude Code's settings
  mode: yolo
  files:
    a.sh: "#!/bin/sh\nexit 0\n"
    .claude/settings.json: |
      // the guard
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: []}
- name: a prompt handler, or an unknown event, in Claude Code's settings
  mode: yolo
  files:
    a.sh: "#!/bin/sh\nexit 0\n"
    b.sh: "#!/bin/sh\nexit 0\n"
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}], "Stop": [{"hooks": [{"type": "prompt", "prompt": "Is it done?"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./b.sh"}]}], "ConfigChange": [{"hooks": [{"type": "command", "command": "./b.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [b.sh]}
- name: a comment in each settings file
  files:
    .claude/settings.json: |
      // note
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]}}
    .claude/settings.local.json: |
      // note
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]}}
    .github/copilot/settings.json: |
      // note
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]}}
    .github/copilot/settings.local.json: |
      // note
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]}}
    ~/.copilot/settings.json: |
      // note
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]}}
    claude.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [user.sh]}
- name: a byte order mark in each settings file
  files:
    .claude/settings.json: "\uFEFF{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"./claude.sh\"}]}]}}\n"
    .claude/settings.local.json: "\uFEFF{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"./private.sh\"}]}]}}\n"
    .github/copilot/settings.json: "\uFEFF{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"./repo.sh\"}]}]}}\n"
    .github/copilot/settings.local.json: "\uFEFF{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"./local.sh\"}]}]}}\n"
    ~/.copilot/settings.json: "\uFEFF{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"./user.sh\"}]}]}}\n"
    claude.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [user.sh]}
- name: a trailing comma in each settings file
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}]},}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}]},}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}]},}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}]},}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}]},}
    claude.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [user.sh]}
- name: an empty matcher in each settings file
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude.sh"}]}, {"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./private.sh"}]}, {"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./repo.sh"}]}, {"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./local.sh"}]}, {"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./user.sh"}]}, {"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .github/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./file.sh"}]}}
    claude.sh: "#!/bin/sh\nexit 0\n"
    file.sh: "#!/bin/sh\nexit 0\n"
    local.sh: "#!/bin/sh\nexit 0\n"
    private.sh: "#!/bin/sh\nexit 0\n"
    repo.sh: "#!/bin/sh\nexit 0\n"
    user.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [file.sh]}
- name: a group under the plain event in settings
  files:
    .claude/settings.json: |
      {"hooks": {"preToolUse": [{"matcher": "bash", "hooks": [{"type": "command", "command": "./a.sh"}]}, {"matcher": "Bash", "hooks": [{"type": "command", "command": "./b.sh"}]}], "PreToolUse": [{"type": "command", "command": "./flat.sh"}, {"matcher": "(", "hooks": [{"type": "command", "command": "./bad.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "./c.sh"}]}], "Stop": null}}
    a.sh: "#!/bin/sh\nexit 0\n"
    b.sh: "#!/bin/sh\nexit 0\n"
    bad.sh: "#!/bin/sh\nexit 0\n"
    c.sh: "#!/bin/sh\nexit 0\n"
    flat.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh, c.sh, flat.sh]}
