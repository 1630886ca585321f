# BeforeToolSelection, which only the reference runtime has.
runtime: reference
tools: [Agent, Bash, Edit, Glob, Grep, Read, Write, mcp__notes__read, mcp__notes__write]
files:
  # select.sh MODE LIST [EXIT]. A dash leaves the field out.
  select.sh: |
    fields='"hookEventName": "BeforeToolSelection"'
    [ "$1" = - ] || fields="$fields, \"mode\": \"$1\""
    [ "$2" = - ] || fields="$fields, \"allowedToolNames\": $2"
    echo "{\"hookSpecificOutput\": {$fields}}"
    exit "${3:-0}"
cases:
- name: it fires before every request
  spec: [selection.payload]
  hook: {event: BeforeToolSelection, command: sh select.sh AUTO -}
  steps:
  - prompt: Look around.
    expect: {fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {fired: [select.sh], tool_mode: AUTO}
  - calls:
    - {tool: Bash, input: {command: ls}}
    - {tool: Bash, input: {command: pwd}}
    expect: {fired: [select.sh]}
  - say: Seen.
    expect: {fired: [select.sh]}

- name: its payload holds the prompt, the tools and the conversation
  spec: [selection.payload]
  requires: [jq]
  hook: {event: BeforeToolSelection, command: 'jq -e -f holds.jq >/dev/null && exit 2; exit 0'}
  files:
    a.txt: hello
    holds.jq: |
      .hook_event_name == "BeforeToolSelection" and (.session_id | length > 0) and .cwd == "{{project}}"
      and .prompt == "Read it." and (.available_tools | length == 9)
      and (.llm_request.config | (.model | length > 0) and .max_tokens > 0)
      and (.llm_request.messages
        | map(.role) == ["user", "assistant", "user", "assistant", "user"] and .[0].content == "Hello."
        and (.[3].content[0] | .type == "tool_use" and .name == "Read" and .input.file_path == "a.txt")
        and .[4].content[0].tool_use_id == .[3].content[0].id and (.[4].content[0].content | contains("hello")))
  steps:
  - prompt: Hello.
  - say: Hi.
    expect: {tool_mode: AUTO}
  - prompt: Read it.
  - tool: Read
    input: {file_path: a.txt}
    expect: {tool_mode: AUTO}
  - say: It says hello.
    expect: {tool_mode: NONE}

- name: ANY keeps the listed tools
  spec: [selection.answer]
  hook: {event: BeforeToolSelection, command: 'sh select.sh ANY ''["Read", "Grep"]'''}
  steps: [{say: Hi., expect: {tool_mode: ANY, tools: [Read, Grep]}}]

- name: NONE keeps no tool, even with a list
  spec: [selection.answer]
  hook: {event: BeforeToolSelection, command: 'sh select.sh NONE ''["Read"]'''}
  steps: [{say: Hi., expect: {tool_mode: NONE, tools: []}}]

- name: lists are intersected
  strict: false
  spec: [selection.intersection]
  settings:
    hooks:
      BeforeToolSelection:
      - hooks:
        - {type: command, command: 'sh select.sh ANY ''["Read", "Grep", "Bash"]'''}
        - {type: command, command: 'sh select.sh ANY ''["Write", "Grep", "Read"]'''}
        - {type: command, command: 'sh select.sh AUTO ''["Glob"]'''}
        - {type: command, command: exit 0}
  steps: [{say: Hi., expect: {tool_mode: ANY, tools: [Read, Grep]}}]

- name: lists with nothing in common leave nothing
  spec: [selection.intersection]
  user_settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: 'sh select.sh ANY ''["Bash"]'''}]}]}}
  hook: {event: BeforeToolSelection, command: 'sh select.sh ANY ''["Read"]'''}
  steps: [{say: Hi., expect: {tool_mode: ANY, tools: []}}]

- name: one NONE overrides the rest
  spec: [selection.none-wins]
  settings:
    hooks:
      BeforeToolSelection:
      - hooks:
        - {type: command, command: 'sh select.sh ANY ''["Read"]'''}
        - {type: command, command: sh select.sh NONE -}
        - {type: command, command: sh select.sh AUTO -}
  steps: [{say: Hi., expect: {tool_mode: NONE, tools: []}}]

- name: MCP tools go by their full names
  strict: false
  spec: [selection.mcp]
  hook: {event: BeforeToolSelection, command: 'sh select.sh ANY ''["mcp__notes__read", "mcp__notes", "write"]'''}
  steps:
  - tool: mcp__notes__write
    input: {}
    expect: {tools: [mcp__notes__read], outcome: unavailable}

- name: a list under AUTO has no effect
  strict: false
  spec: [selection.list-needs-any]
  hook: {event: BeforeToolSelection, command: 'sh select.sh AUTO ''["Read"]'''}
  steps: &unrestricted
  - tool: Bash
    input: {command: ls}
    expect: {tool_mode: AUTO, tools: {contains: [Bash, Write]}, outcome: allowed}

- name: a list with no mode has no effect
  strict: false
  spec: [selection.list-needs-any]
  hook: {event: BeforeToolSelection, command: 'sh select.sh - ''["Read"]'''}
  steps: *unrestricted

- name: ANY with no list restricts nothing
  strict: false
  spec: [selection.list-needs-any]
  hook: {event: BeforeToolSelection, command: sh select.sh ANY -}
  steps: *unrestricted

- name: an unknown mode restricts nothing
  strict: false
  spec: [selection.list-needs-any]
  hook: {event: BeforeToolSelection, command: 'sh select.sh any ''["Read"]'''}
  steps: *unrestricted

- name: ANY with an empty list leaves no tool
  spec: [selection.list-needs-any]
  hook: {event: BeforeToolSelection, command: 'sh select.sh ANY []'}
  steps: [{say: Hi., expect: {tool_mode: ANY, tools: []}}]

- name: names are exact, and Task means Agent
  strict: false
  spec: [selection.exact-names]
  hook: {event: BeforeToolSelection, command: 'sh select.sh ANY ''["Task", "read", "G*", "Teleport"]'''}
  steps: [{say: Hi., expect: {tools: [Agent]}}]

- name: a list does not restore a tool that a rule removed
  spec: [selection.exact-names]
  settings: {permissions: {deny: [Bash]}}
  hook:
    event: BeforeToolSelection
    command: 'grep -q ''"Bash"'' && exit 2; sh select.sh ANY ''["Bash", "Read"]'''
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {tools: [Read], outcome: unavailable}

- name: exit 2 outranks the JSON
  spec: [selection.exit-codes]
  hook: {event: BeforeToolSelection, command: 'sh select.sh ANY ''["Read"]'' 2'}
  steps: [{say: Hi., expect: {tool_mode: NONE, tools: []}}]

- name: JSON decides at exit 1
  spec: [selection.exit-codes]
  hook: {event: BeforeToolSelection, command: 'sh select.sh ANY ''["Read"]'' 1'}
  steps: [{say: Hi., expect: {tool_mode: ANY, tools: [Read]}}]

- name: a crash restricts nothing
  strict: false
  spec: [selection.exit-codes]
  hook: {event: BeforeToolSelection, command: kill -9 $$}
  steps: *unrestricted

- name: a timeout restricts nothing
  strict: false
  spec: [selection.exit-codes]
  hook: {event: BeforeToolSelection, command: sh select.sh NONE -; sleep 30, timeout: 0.2}
  steps: *unrestricted

- name: an answer holds for one request
  spec: [selection.one-request]
  hook: {event: BeforeToolSelection, command: '[ -e seen ] && exit 0; : >seen; sh select.sh ANY ''["Glob"]'''}
  steps:
  - tool: Glob
    input: {pattern: '*'}
    expect: {tools: [Glob]}
  - tool: Bash
    input: {command: ls}
    expect: {tool_mode: AUTO, outcome: allowed}

- name: a matcher is ignored
  spec: [selection.one-request]
  hook: {event: BeforeToolSelection, matcher: Nothing, command: exit 2}
  steps: [{say: Hi., expect: {tool_mode: NONE}}]

- name: a handler with if never runs
  spec: [selection.one-request]
  hook: {event: BeforeToolSelection, if: Bash, command: exit 2}
  steps: *unrestricted

- name: PreToolUse does not fire for a trimmed tool
  spec: [selection.trimmed-is-unavailable]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ': guard'}]}]}}
  hook: {event: BeforeToolSelection, command: 'sh select.sh ANY ''["Glob"]'''}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, fired: [select.sh]}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed, fired: [select.sh, guard]}

- name: a subagent's requests are trimmed too
  spec: [selection.subagents]
  hook:
    event: BeforeToolSelection
    command: 'grep ''"agent_id"'' | grep -q ''"agent_type":"general-purpose"'' && sh select.sh ANY ''["Read"]''; exit 0'
  steps:
  - tool: Agent
    input: {description: Look, prompt: Look around., run_in_background: false}
    expect: {tool_mode: AUTO, outcome: allowed}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {tools: [Read], outcome: unavailable}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
