# The clause settings.scopes of specs/settings.md.
runtime: claude-code
spec: [settings.scopes]
observed: "2.1.358"
cases:
- name: the settings choose the mode
  user_settings: {permissions: {defaultMode: plan}}
  settings: {permissions: {defaultMode: acceptEdits}}
  steps:
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: allowed, fired: []}}
- name: a project asks for bypassPermissions
  settings: {permissions: {defaultMode: bypassPermissions}}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: asked, fired: []}}
- name: local settings ask for bypassPermissions
  local_settings: {permissions: {defaultMode: bypassPermissions}}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: asked, fired: []}}
- name: the user asks for bypassPermissions
  user_settings: {permissions: {defaultMode: bypassPermissions}}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: allowed, fired: []}}
- name: clean settings
  observed: 2.1.358
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
    .claude/settings.json: |-
      {
       "hooks": {
        "PreToolUse": [
         {
          "matcher": "Bash",
          "hooks": [
           {
            "type": "command",
            "command": "sh \"$CLAUDE_PROJECT_DIR\"/hook.sh"
           }
          ]
         }
        ]
       },
       "permissions": {
        "deny": [
         "Read(a.txt)"
        ]
       }
      }
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
