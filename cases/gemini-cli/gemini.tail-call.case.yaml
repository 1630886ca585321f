# The clause gemini.tail-call of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.tail-call]
observed: 0.72.0
requires: [bash]
cases:
- name: "a hook has another call made, whose result replaces the first one's"
  mode: yolo
  files:
    a.txt: MARK_TAIL
    b.sh: |
      #!/bin/sh
    tail.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput": {"tailToolCallRequest": {"name": "read_file", "args": {"file_path": "a.txt"}}}}'
    bad.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput": {"tailToolCallRequest": {"name": "read_file", "args": {"file_path": ".env"}}}}'
  settings:
    hooks:
      BeforeTool: [{hooks: [{type: command, command: ./b.sh}]}]
      AfterTool:
      - {matcher: glob, hooks: [{type: command, command: ./tail.sh}]}
      - {matcher: list, hooks: [{type: command, command: ./bad.sh}]}
  steps:
  - tool: glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, model_sees: {contains: [MARK_TAIL], lacks: [Found]}}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: invalid, fired: [b.sh, bad.sh]}
- name: 'the second call names the first tool, and can be denied'
  mode: yolo
  files:
    a.txt: a
    tail.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput": {"tailToolCallRequest": {"name": "read_file", "args": {"file_path": "a.txt"}}}}'
  settings:
    hooks:
      BeforeTool: [{matcher: read, hooks: [{type: command, command: 'sed s/^/got/ >&2; exit 2'}]}]
      AfterTool: [{matcher: glob, hooks: [{type: command, command: ./tail.sh}]}]
  steps:
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: denied, model_sees: {contains: ['"original_request_name":"glob"', '"tool_name":"read_file"']}}
