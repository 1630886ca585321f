# Five settings files at a time, each with one flaw and one handler that shows whether it was read.
runtime: copilot-cli
observed: 1.0.102
strict: false
spec: [copilot.settings-file]
cases:
- name: 'flaws in settings: post-empty, failure-empty, permission-empty, notification-empty, start-empty'
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./post-empty.sh"}]}], "PostToolUse": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./failure-empty.sh"}]}], "PostToolUseFailure": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./permission-empty.sh"}]}], "PermissionRequest": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./notification-empty.sh"}]}], "Notification": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./start-empty.sh"}]}], "SessionStart": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    failure-empty.sh: "#!/bin/sh\nexit 0\n"
    notification-empty.sh: "#!/bin/sh\nexit 0\n"
    permission-empty.sh: "#!/bin/sh\nexit 0\n"
    post-empty.sh: "#!/bin/sh\nexit 0\n"
    start-empty.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [failure-empty.sh, start-empty.sh]}}
- name: 'flaws in settings: compact-empty, prompt-empty, subagent-empty, substop-empty, end-empty'
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./compact-empty.sh"}]}], "PreCompact": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./prompt-empty.sh"}]}], "UserPromptSubmit": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./subagent-empty.sh"}]}], "SubagentStart": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./substop-empty.sh"}]}], "SubagentStop": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./end-empty.sh"}]}], "SessionEnd": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    compact-empty.sh: "#!/bin/sh\nexit 0\n"
    end-empty.sh: "#!/bin/sh\nexit 0\n"
    prompt-empty.sh: "#!/bin/sh\nexit 0\n"
    subagent-empty.sh: "#!/bin/sh\nexit 0\n"
    substop-empty.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [end-empty.sh, prompt-empty.sh, substop-empty.sh]}}
- name: 'flaws in settings: agent, mcp, start-prompt, unknown-prompt, timeout-text'
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./agent.sh"}]}, {"hooks": [{"type": "agent", "prompt": "x"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./mcp.sh"}]}, {"hooks": [{"type": "mcp_tool", "server": "a", "tool": "b"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./start-prompt.sh"}]}], "SessionStart": [{"hooks": [{"type": "prompt", "prompt": "x"}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./unknown-prompt.sh"}]}], "ConfigChange": [{"hooks": [{"type": "prompt", "prompt": "x"}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./timeout-text.sh"}]}, {"hooks": [{"type": "command", "command": "./x.sh", "timeout": "5"}]}]}}
    agent.sh: "#!/bin/sh\nexit 0\n"
    mcp.sh: "#!/bin/sh\nexit 0\n"
    start-prompt.sh: "#!/bin/sh\nexit 0\n"
    timeout-text.sh: "#!/bin/sh\nexit 0\n"
    unknown-prompt.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [start-prompt.sh, unknown-prompt.sh]}}
- name: 'flaws in settings: http, http-post, no-hooks, empty-group, null-matcher'
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./http.sh"}]}, {"matcher": "none", "hooks": [{"type": "http", "url": "http://localhost:1/a"}]}]}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./http-post.sh"}]}], "PostToolUse": [{"matcher": "none", "hooks": [{"type": "http", "url": "http://localhost:1/a"}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./no-hooks.sh"}]}, {"matcher": "Bash"}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./empty-group.sh"}]}, {"hooks": []}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./null-matcher.sh"}]}, {"matcher": null, "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    empty-group.sh: "#!/bin/sh\nexit 0\n"
    http-post.sh: "#!/bin/sh\nexit 0\n"
    http.sh: "#!/bin/sh\nexit 0\n"
    no-hooks.sh: "#!/bin/sh\nexit 0\n"
    null-matcher.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [empty-group.sh, http-post.sh, null-matcher.sh, x.sh]}}
- name: 'flaws in settings: event-object, unknown-object, bad-model, bad-permissions, disable-text'
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./event-object.sh"}]}], "Stop": {}}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./unknown-object.sh"}]}], "Other": {}}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./bad-model.sh"}]}]}, "model": 5}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./bad-permissions.sh"}]}]}, "permissions": "x", "env": 5, "statusLine": 3}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./disable-text.sh"}]}]}, "disableAllHooks": "true"}
    bad-model.sh: "#!/bin/sh\nexit 0\n"
    bad-permissions.sh: "#!/bin/sh\nexit 0\n"
    disable-text.sh: "#!/bin/sh\nexit 0\n"
    event-object.sh: "#!/bin/sh\nexit 0\n"
    unknown-object.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [bad-permissions.sh, event-object.sh, unknown-object.sh]}}
- name: 'flaws in settings: version-two, timeout-zero, claude-args, empty-command, bad-plugins'
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./version-two.sh"}]}]}, "version": 2}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./timeout-zero.sh"}]}, {"hooks": [{"type": "command", "command": "./x.sh", "timeout": 0}]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./claude-args.sh"}]}, {"matcher": "none", "hooks": [{"type": "command", "command": "./x.sh", "args": ["a"], "statusMessage": "x", "once": true, "asyncRewake": true}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./empty-command.sh"}]}, {"matcher": "none", "hooks": [{"type": "command", "command": ""}]}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./bad-plugins.sh"}]}]}, "enabledPlugins": ["x"]}
    bad-plugins.sh: "#!/bin/sh\nexit 0\n"
    claude-args.sh: "#!/bin/sh\nexit 0\n"
    empty-command.sh: "#!/bin/sh\nexit 0\n"
    timeout-zero.sh: "#!/bin/sh\nexit 0\n"
    version-two.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [claude-args.sh, empty-command.sh, version-two.sh]}}
- name: 'flaws in settings: disable-text, plugins-list, plugins-map, event-text, event-object'
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./disable-text.sh"}]}]}, "disableAllHooks": "true"}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./plugins-list.sh"}]}]}, "enabledPlugins": ["x"]}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./plugins-map.sh"}]}]}, "enabledPlugins": {"a@b": true}, "$schema": "x", "includeCoAuthoredBy": false, "model": "opus", "attribution": {"commit": ""}, "sandbox": {"enabled": false}, "statusLine": {"type": "command", "command": "x"}, "effortLevel": "high"}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./event-text.sh"}]}], "PostToolUse": "x"}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./event-object.sh"}]}], "postToolUse": {}}}
    disable-text.sh: "#!/bin/sh\nexit 0\n"
    event-object.sh: "#!/bin/sh\nexit 0\n"
    event-text.sh: "#!/bin/sh\nexit 0\n"
    plugins-list.sh: "#!/bin/sh\nexit 0\n"
    plugins-map.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [event-text.sh, plugins-map.sh]}}
- name: 'flaws in settings: lower-object, null-item, inner-empty, hooks-text, number-matcher'
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./lower-object.sh"}]}], "agentStop": {}}}
    .claude/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./null-item.sh"}]}, {"hooks": [null]}]}}
    .github/copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./inner-empty.sh"}]}, {"hooks": [{"type": "command", "command": "./x.sh", "matcher": ""}]}]}}
    .github/copilot/settings.local.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./hooks-text.sh"}]}, {"hooks": "x"}]}}
    ~/.copilot/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./number-matcher.sh"}]}, {"matcher": 1, "hooks": [{"type": "command", "command": "./x.sh"}]}]}}
    hooks-text.sh: "#!/bin/sh\nexit 0\n"
    inner-empty.sh: "#!/bin/sh\nexit 0\n"
    lower-object.sh: "#!/bin/sh\nexit 0\n"
    null-item.sh: "#!/bin/sh\nexit 0\n"
    number-matcher.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [number-matcher.sh, x.sh]}}
