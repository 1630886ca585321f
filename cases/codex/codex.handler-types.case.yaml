# The clause codex.handler-types of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: an http handler, or one without a type, beside a good one
  spec: [codex.handler-types]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}], Stop: [{hooks: [{type: http, url: 'http://127.0.0.1:9/'}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}, {command: ./c.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    c.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: prompt and agent handlers are skipped, and a type in capitals drops the file
  spec: [codex.handler-types]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}, {type: prompt, prompt: 'Is it safe?'}, {type: agent}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}, {type: Command, command: 'true'}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh]}
- name: an mcp_tool handler needs a server and a tool
  spec: [codex.handler-types]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}], Stop: [{hooks: [{type: mcp_tool, server: db}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}, {type: mcp_tool, server: '', tool: ''}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [b.sh]}
- name: an mcp_tool handler answers with the text of its result
  spec: [codex.handler-types]
  settings: {hooks: {PreToolUse: [{hooks: [{type: mcp_tool, server: guard, tool: check}]}]}}
  steps:
  - tool: Bash
    input: {command: 'true'}
    answers:
      guard/check:
        hookSpecificOutput:
          hookEventName: PreToolUse
          permissionDecision: deny
          permissionDecisionReason: MARK_REASON
    expect: {outcome: denied, by: hook, fired: [guard/check], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: 'true'}
    answers:
      guard/check: Fine.
    expect: {outcome: allowed, fired: [guard/check]}
