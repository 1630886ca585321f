# Where a plugin's hooks lie, and how they start.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.plugins]
cases:
- name: layouts of a plugin
  strict: false
  files:
    root/plugin.json: |
      {"name": "root"}
    root.sh: "#!/bin/sh\nexit 0\n"
    root/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "{{project}}/root.sh"}]}]}}
    both/plugin.json: |
      {"name": "both"}
    both.sh: "#!/bin/sh\nexit 0\n"
    both/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "{{project}}/both.sh"}]}]}}
    both-usual.sh: "#!/bin/sh\nexit 0\n"
    both/hooks/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "{{project}}/both-usual.sh"}]}]}}
    bare.sh: "#!/bin/sh\nexit 0\n"
    bare/hooks/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "{{project}}/bare.sh"}]}]}}
    path/.claude-plugin/plugin.json: |
      {"name": "path", "hooks": "./more.json"}
    path.sh: "#!/bin/sh\nexit 0\n"
    path/more.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "{{project}}/path.sh"}]}]}}
    path-usual.sh: "#!/bin/sh\nexit 0\n"
    path/hooks/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "{{project}}/path-usual.sh"}]}]}}
    inline/.github/plugin/plugin.json: |
      {"name": "inline", "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "{{project}}/inline.sh"}]}]}}
    flaw/.plugin/plugin.json: |
      {"name": "flaw"}
    flaw/hooks/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"command": "{{project}}/flaw.sh"}]}, {"matcher": "", "hooks": [{"command": "{{project}}/flaw-empty.sh"}]}]}}
    inline.sh: "#!/bin/sh\nexit 0\n"
    flaw.sh: "#!/bin/sh\nexit 0\n"
    flaw-empty.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, root, --plugin-dir, both, --plugin-dir, bare, --plugin-dir, path, --plugin-dir, inline, --plugin-dir, flaw]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [both.sh, inline.sh, path.sh, root.sh]}
- name: where a plugin's hooks start
  files:
    plug/.claude-plugin/plugin.json: |
      {"name": "plug"}
    plug/hooks/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "'${CLAUDE_PLUGIN_ROOT}/a.sh'"}]}]}}
    plug/a.sh: |
      #!/bin/sh
      test "$PWD" = "$PLUGIN_ROOT" && echo '{"additionalContext":"MARK_IN_ROOT"}'
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_IN_ROOT]}}
- name: a plugin with its manifest in .plugin
  files:
    plug/.plugin/plugin.json: |
      {"name": "plug"}
    plug/hooks/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"command": "{{project}}/a.sh"}]}]}}
    a.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh]}
- name: a plugin with a flawed handler
  strict: false
  files:
    plug/plugin.json: |
      {"name": "plug"}
    plug/hooks/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"command": "{{project}}/a.sh"}]}, {"matcher": "", "hooks": [{"command": "{{project}}/x.sh"}]}]}}
    a.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  args: [--plugin-dir, plug]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: []}
