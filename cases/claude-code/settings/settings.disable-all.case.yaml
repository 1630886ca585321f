# The clause settings.disable-all of specs/settings.md.
runtime: claude-code
spec: [settings.disable-all]
observed: 2.1.358
files:
  hook.sh: |
    exit 0
cases:
- name: disableAllHooks from the user
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  user_settings: {disableAllHooks: true}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: disableAllHooks from the user, undone locally
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  user_settings: {disableAllHooks: true}
  local_settings: {disableAllHooks: false}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: disableAllHooks from the user, undone by the project
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    disableAllHooks: false
  user_settings: {disableAllHooks: true}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: disableAllHooks from local settings
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  local_settings: {disableAllHooks: true}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: allowManagedHooksOnly outside managed settings
  files:
    .claude/settings.json: "{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"sh \\\"$CLAUDE_PROJECT_\
      DIR\\\"/hook.sh\"}]}]}, \"permissions\": {\"deny\": [\"Bash(touch *)\"]}, \"allowManagedHooksOnly\": \
      true, \"allowManagedPermissionRulesOnly\": true}"
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: settings with disableAllHooks
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {deny: [Read(a.txt)]}
    disableAllHooks: true
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: project settings switch hooks back on
  settings:
    disableAllHooks: false
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  user_settings: {disableAllHooks: true}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
