# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: clean settings
  spec: [settings.scopes]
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
- name: settings with a byte order mark
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
    .claude/settings.json: "\uFEFF{\n \"hooks\": {\n  \"PreToolUse\": [\n   {\n    \"matcher\": \"Bash\",\n    \"hooks\": [\n     {\n      \"type\": \"command\",\n      \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"\n     }\n    ]\n   }\n  ]\n },\n \"permissions\": {\n  \"deny\": [\n   \"Read(a.txt)\"\n  ]\n }\n}"
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: settings with a comment
  spec: [settings.file-ignored]
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
    .claude/settings.json: |-
      // guard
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
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: settings with a trailing comma
  spec: [settings.file-ignored]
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
       },
      }
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: settings with an unknown event beside a good one
  spec: [settings.unknown-event]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}], BeforeTool: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}]}, permissions: {deny: [Read(a.txt)]}}
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: settings with a lower-case event
  spec: [settings.unknown-event]
  settings: {hooks: {preToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {deny: [Read(a.txt)]}}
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
- name: settings with events at the top level
  spec: [settings.file-ignored]
  settings: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}], permissions: {deny: [Read(a.txt)]}}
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
    expect: {outcome: allowed, fired: []}
- name: settings with a handler where a group belongs
  spec: [settings.file-ignored]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}, {matcher: Bash, type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}, permissions: {deny: [Read(a.txt)]}}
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
    expect: {outcome: allowed, fired: []}
- name: settings with a handler without type
  spec: [settings.file-ignored]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}, {hooks: [{command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}]}, permissions: {deny: [Read(a.txt)]}}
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
    expect: {outcome: allowed, fired: []}
- name: settings with a list as matcher
  spec: [settings.file-ignored]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}, {matcher: [Bash], hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}]}, permissions: {deny: [Read(a.txt)]}}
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
    expect: {outcome: allowed, fired: []}
- name: settings with a string as timeout
  spec: [settings.file-ignored]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}, {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh, timeout: '5'}]}]}, permissions: {deny: [Read(a.txt)]}}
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
    expect: {outcome: allowed, fired: []}
- name: settings with a list as if
  spec: [settings.file-ignored]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}, {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh, if: [Bash(ls *)]}]}]}, permissions: {deny: [Read(a.txt)]}}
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
    expect: {outcome: allowed, fired: []}
- name: settings with if on the group
  spec: [settings.unknown-key]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}, {if: Bash(rm *), hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}]}, permissions: {deny: [Read(a.txt)]}}
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh, other.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: settings with an unknown handler field
  spec: [settings.unknown-key]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}, {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh, description: guard}]}]}, permissions: {deny: [Read(a.txt)]}}
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh, other.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: settings with a malformed rule
  spec: [rule.syntax]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {deny: [Bash(oops, Read(a.txt)]}}
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: settings with a wrong type elsewhere in the file
  spec: [settings.file-ignored]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {deny: [Read(a.txt)]}, cleanupPeriodDays: many}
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
    expect: {outcome: allowed, fired: []}
- name: settings with disableAllHooks
  spec: [settings.disable-all]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {deny: [Read(a.txt)]}, disableAllHooks: true}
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
- name: settings with a broken Stop hook beside a good guard
  spec: [settings.entry-ignored]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}], Stop: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}, permissions: {deny: [Read(a.txt)]}}
  files:
    hook.sh: |
      exit 2
    other.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: project settings switch hooks back on
  spec: [settings.disable-all]
  settings: {disableAllHooks: false, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  user_settings: {disableAllHooks: true}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: project allow rules in an untrusted folder
  spec: [settings.trust]
  trusted: false
  settings: {permissions: {allow: [Bash(touch *)], deny: [Bash(ls *)]}}
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: rule}
