# The clause settings.trust of specs/settings.md.
runtime: claude-code
spec: [settings.trust]
observed: 2.1.358
cases:
- name: an untrusted folder, scope by scope
  trusted: false
  files:
    hook.sh: |
      exit 0
    ~/o: x
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {allow: [Bash(touch a)], deny: [Bash(touch d)], additionalDirectories: ['~']}
  local_settings: {permissions: {allow: [Bash(touch b)]}}
  user_settings: {permissions: {allow: [Bash(touch c)]}}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch c}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch d}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Read
    input: {file_path: '{{home}}/o'}
    expect: {outcome: asked, fired: [hook.sh]}
- name: project allow rules in an untrusted folder
  trusted: false
  settings: {permissions: {allow: [Bash(touch *)], deny: [Bash(ls *)]}}
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: rule}
