# The clause settings.file-ignored of specs/settings.md.
runtime: claude-code
spec: [settings.file-ignored]
observed: 2.1.358
strict: false
files:
  hook.sh: |
    exit 2
  other.sh: |
    exit 0
  a.txt: x
cases:
- name: settings with a byte order mark
  files:
    .claude/settings.json: "﻿{\n \"hooks\": {\n  \"PreToolUse\": [\n   {\n    \"matcher\": \"Bash\",\n    \"hooks\": [\n     {\n      \"\
      type\": \"command\",\n      \"command\": \"sh \\\"$CLAUDE_PROJECT_DIR\\\"/hook.sh\"\n     }\n    ]\n   }\n\
      \  ]\n },\n \"permissions\": {\n  \"deny\": [\n   \"Read(a.txt)\"\n  ]\n }\n}"
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
- name: settings with a comment
  files:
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
  files:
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
- name: settings with events at the top level
  settings:
    PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: settings with a handler where a group belongs
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}
      - {matcher: Bash, type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: settings with a handler without type
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}
      - {hooks: [{command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: settings with a list as matcher
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}
      - {matcher: [Bash], hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh}]}
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: settings with a string as timeout
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}
      - {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh, timeout: '5'}]}
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: settings with a list as if
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}
      - {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/other.sh, if: [Bash(ls *)]}]}
    permissions: {deny: [Read(a.txt)]}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: settings with a wrong type elsewhere in the file
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {deny: [Read(a.txt)]}
    cleanupPeriodDays: many
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
