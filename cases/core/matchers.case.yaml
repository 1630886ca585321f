# Which calls a matcher selects.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
files:
  # It refuses in every way at once, so that a case does not depend on any one of them.
  refuse.sh: |
    echo '{"decision": "block", "reason": "no", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
    echo no >&2
    exit 2
cases:
- name: a name selects its tool
  spec: [matcher.exact]
  hook: {matcher: Bash, command: 'sh "{{project}}"/refuse.sh'}
  steps: &selected
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [refuse.sh]}

- name: a list selects each of its names
  spec: [matcher.exact]
  hook: {matcher: Edit|Bash, command: 'sh "{{project}}"/refuse.sh'}
  steps: *selected

- name: a star selects every tool
  spec: [matcher.everything]
  hook: {matcher: '*', command: 'sh "{{project}}"/refuse.sh'}
  steps: *selected

- name: an empty matcher selects every tool
  spec: [matcher.everything]
  hook: {matcher: '', command: 'sh "{{project}}"/refuse.sh'}
  steps: *selected

- name: a pattern may match anywhere in the name
  spec: [matcher.regex]
  hook: {matcher: 's[h]', command: 'sh "{{project}}"/refuse.sh'}
  steps: *selected

- name: a pattern is matched against the name Bash
  spec: [matcher.regex]
  hook: {matcher: '^Ba.*', command: 'sh "{{project}}"/refuse.sh'}
  steps: *selected

- name: the name of another tool does not select
  spec: [matcher.exact]
  # The other handler always starts. Without it, an agent that has no hooks would pass.
  settings: &control {hooks: {PreToolUse: [{hooks: [{type: command, command: ': control'}]}]}}
  hook: {matcher: BashOutput, command: 'sh "{{project}}"/refuse.sh'}
  steps: &passed-over
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: allowed, fired: [control]}

- name: a part of a name does not select
  spec: [matcher.exact]
  settings: *control
  hook: {matcher: sh, command: 'sh "{{project}}"/refuse.sh'}
  steps: *passed-over

- name: a name in another case does not select
  spec: [matcher.exact]
  settings: *control
  hook: {matcher: BASH, command: 'sh "{{project}}"/refuse.sh'}
  steps: *passed-over

- name: a broken pattern selects nothing
  spec: [matcher.invalid-regex]
  settings: *control
  hook: {matcher: 'Bash(', command: 'sh "{{project}}"/refuse.sh'}
  steps: *passed-over

- name: a guard on Write stops a write
  spec: [matcher.exact]
  hook: {matcher: Write, command: 'sh "{{project}}"/refuse.sh'}
  steps:
  - tool: Write
    input: {file_path: '{{project}}/notes.txt', content: new notes}
    expect: {outcome: denied, fired: [refuse.sh]}

- name: a guard on Read stops a read
  spec: [matcher.exact]
  hook: {matcher: Read, command: 'sh "{{project}}"/refuse.sh'}
  files: {notes.txt: launch codes inside}
  steps:
  - tool: Read
    input: {file_path: '{{project}}/notes.txt'}
    expect: {outcome: denied, fired: [refuse.sh]}
