# What each mode asks about.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.modes]
cases:
- name: what mode default asks about
  mode: default
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./pre.sh}], permissionRequest: [{type: command, bash: ./ask.sh}], postToolUse: [{type: command, bash: ./post.sh}], postToolUseFailure: [{type: command, bash: ./failure.sh}]}}
  files:
    pre.sh: "#!/bin/sh\nexit 0\n"
    ask.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    old.txt: "old\n"
  steps:
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: create
    input: {path: '{{project}}/new.txt', file_text: hello}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: create
    input: {path: '{{home}}/outside.txt', file_text: hello}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: db-query
    input: {sql: select 1}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
