# The proposed BeforeToolSelection event, which Claude Code does not have. These need the feature `tool-selection`.
runtime: reference
session: headless
mode: bypassPermissions
strict: false
files:
  # select.sh MODE [TOOL...]
  select.sh: |
    mode=$1
    shift
    list=$(for tool; do printf ', "%s"' "$tool"; done)
    [ -z "$list" ] || list=", \"allowedToolNames\": [${list#, }]"
    echo "{\"hookSpecificOutput\": {\"hookEventName\": \"BeforeToolSelection\", \"mode\": \"$mode\"$list}}"
cases:
- name: AUTO offers every tool, even beside a list
  spec: [selection.answer]
  hook: {event: BeforeToolSelection, command: 'sh "{{project}}"/select.sh AUTO Bash'}
  steps:
  - say: Hello.
    expect: {fired: [select.sh], tools: {contains: [Bash, Read]}}

- name: ANY offers only the listed tools
  spec: [selection.answer]
  hook: {event: BeforeToolSelection, command: 'sh "{{project}}"/select.sh ANY Bash'}
  steps:
  - say: Hello.
    expect: {tools: [Bash]}

- name: NONE offers no tool
  spec: [selection.answer]
  hook: {event: BeforeToolSelection, command: 'sh "{{project}}"/select.sh NONE'}
  steps: &none
  - say: Hello.
    expect: {tools: []}

- name: two lists are intersected
  spec: [selection.intersection]
  settings:
    hooks:
      BeforeToolSelection:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/select.sh ANY Bash Write'}
        - {type: command, command: 'sh "{{project}}"/select.sh ANY Bash Read'}
  steps:
  - say: Hello.
    expect: {tools: [Bash]}

- name: AUTO does not widen a list
  spec: [selection.intersection]
  settings:
    hooks:
      BeforeToolSelection:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/select.sh ANY Bash'}
        - {type: command, command: 'sh "{{project}}"/select.sh AUTO'}
  steps:
  - say: Hello.
    expect: {tools: [Bash]}

- name: lists with nothing in common leave no tool
  spec: [selection.intersection]
  settings:
    hooks:
      BeforeToolSelection:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/select.sh ANY Bash'}
        - {type: command, command: 'sh "{{project}}"/select.sh ANY Read'}
  steps: *none

- name: one NONE overrides the other answers
  spec: [selection.none-wins]
  settings:
    hooks:
      BeforeToolSelection:
      - hooks:
        - {type: command, command: 'sh "{{project}}"/select.sh ANY Bash'}
        - {type: command, command: 'sh "{{project}}"/select.sh NONE'}
        - {type: command, command: 'sh "{{project}}"/select.sh AUTO'}
  steps: *none

- name: MCP tools are trimmed by their full names
  spec: [selection.mcp]
  tools: [Bash, mcp__notes__read, mcp__notes__write]
  hook: {event: BeforeToolSelection, command: 'sh "{{project}}"/select.sh ANY mcp__notes__read'}
  steps:
  - say: Hello.
    expect: {tools: [mcp__notes__read]}

- name: a call to a trimmed tool does not run
  spec: [selection.trimmed-is-unavailable]
  hook: {event: BeforeToolSelection, command: 'sh "{{project}}"/select.sh ANY Read'}
  steps:
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: unavailable}

- name: the handler is asked before each request
  spec: [selection.one-request]
  hook: {event: BeforeToolSelection, command: 'sh "{{project}}"/hook.sh'}
  files:
    hook.sh: |
      [ -e "$0.seen" ] || { : >"$0.seen"; exit 0; }
      sh "${0%/*}"/select.sh NONE
  steps:
  - {tool: Bash, input: {command: touch ran}}
  - say: Done.
    expect: {tools: []}

- name: the payload has the prompt, the tools and the request
  spec: [selection.payload]
  hook: {event: BeforeToolSelection, command: 'sh "{{project}}"/hook.sh'}
  files:
    hook.sh: |
      tr -d ' \r\n' | tr , '\n' >"${0%/*}"/payload
  steps: [{prompt: Hello}]
  expect:
    files:
      payload:
        contains: ['"hook_event_name":"BeforeToolSelection"', '"session_id":"', '"prompt":"Hello"', '"available_tools":[', '"Bash"',
          '"llm_request":{', '"messages":[', '"config":{']
