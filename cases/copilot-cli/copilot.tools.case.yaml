# Tools that are missing, and inputs that do not fit.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.tools]
cases:
- name: calls that fail or cannot run
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./pre.sh}], permissionRequest: [{type: command, bash: ./ask.sh}], postToolUse: [{type: command, bash: ./post.sh}], postToolUseFailure: [{type: command, bash: ./failure.sh}]}}
  files:
    pre.sh: "#!/bin/sh\nexit 0\n"
    ask.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: 'false', description: Run it}
    result: '<shellId: 0 completed with exit code 1>'
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: view
    input: {path: '{{project}}/missing.txt'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
- name: inputs that do not fit
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    old.txt: "old\n"
    twice.txt: "old old\n"
    sub/a.txt: "old\n"
    ~/a.txt: "old\n"
    bin/curl: "#!/bin/sh\necho stub\n"
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
    pre.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: bash
    input: {command: ls, description: 5}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: ls, description: x, mode: other}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: ls, description: x, initial_wait: '5'}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: ls, description: x, timeout: 5}
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: bash
    input: {command: null}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {command: ls, description: null}
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: view
    input: {file_path: '{{project}}/old.txt'}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: view
    input: {path: '{{project}}/old.txt', view_range: [1, 1]}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: view
    input: {path: '{{project}}/old.txt', view_range: '1'}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: view
    input: {path: 5}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: create
    input: {path: '{{project}}/a.txt'}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: create
    input: {path: '{{project}}/b.txt', content: x}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: create
    input: {file_path: '{{project}}/c.txt', content: x}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {file_path: '{{project}}/old.txt', old_string: old, new_string: x}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_string: old, new_string: x}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: grep
    input: {}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: glob
    input: {}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: task
    input: {prompt: x}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: sql
    input: {query: select 1}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: skill
    input: {}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: read_bash
    input: {shellId: '0'}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: stop_bash
    input: {}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
- name: other tools in mode default
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    old.txt: "old\n"
    twice.txt: "old old\n"
    sub/a.txt: "old\n"
    ~/a.txt: "old\n"
    bin/curl: "#!/bin/sh\necho stub\n"
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
    pre.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: list_bash
    input: {}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: list_agents
    input: {}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: sql
    input: {description: x, query: select 1}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: session_store_sql
    input: {description: x, query: select 1}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: skill
    input: {skill: none}
    result: {error: x}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: read_bash
    input: {shellId: '9', delay: 0}
    result: {error: x}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: stop_bash
    input: {shellId: '9'}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: fetch_copilot_cli_documentation
    input: {}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: report_intent
    input: {intent: x}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: web_fetch
    input: {url: 'https://example.test'}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: ask_user
    input: {question: x}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: rg
    input: {pattern: x}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: str_replace_editor
    input: {}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: View
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: shell
    input: {command: ls}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: task_complete
    input: {summary: x}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: update_todo
    input: {}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
- name: an excluded tool and its hooks
  args: ['--excluded-tools=bash,db']
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  mode: yolo
  files:
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
    pre.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: db-drop
    input: {}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
- name: preMcpToolCall and its matchers
  strict: false
  settings: {version: 1, hooks: {preMcpToolCall: [{bash: ./a.sh}, {bash: ./tool.sh, matcher: query}, {bash: ./dash.sh, matcher: db-query}, {bash: ./slash.sh, matcher: db/query}, {bash: ./server.sh, matcher: db}, {bash: ./any.sh, matcher: .*}, {bash: ./empty.sh, matcher: ''}], PreMcpToolCall: [{bash: ./star.sh, matcher: '*'}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"deny"}'; exit 1
    any.sh: "#!/bin/sh\nexit 0\n"
    dash.sh: "#!/bin/sh\nexit 0\n"
    empty.sh: "#!/bin/sh\nexit 0\n"
    server.sh: "#!/bin/sh\nexit 0\n"
    slash.sh: "#!/bin/sh\nexit 0\n"
    star.sh: "#!/bin/sh\nexit 0\n"
    tool.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: db-query
    input: {sql: x}
    expect: {outcome: allowed, fired: [a.sh, any.sh, slash.sh]}
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: allowed, fired: []}
- name: preMcpToolCall waits for permission
  settings: {version: 1, hooks: {preMcpToolCall: [{bash: ./a.sh}]}}
  files:
    a.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: db-query
    input: {sql: x}
    expect: {outcome: asked, fired: []}
- name: a denial of a call that cannot run
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    pre.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"deny"}'
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: nothing
    input: {}
    expect: {outcome: denied, by: hook, fired: [pre.sh]}
  - tool: bash
    input: {}
    expect: {outcome: denied, by: hook, fired: [pre.sh]}
  - tool: view
    input: {}
    expect: {outcome: denied, by: hook, fired: [pre.sh]}
- name: an ask of a call that cannot run
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    pre.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"ask"}'
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: nothing
    input: {}
    expect: {outcome: asked, fired: [pre.sh]}
  - tool: bash
    input: {}
    expect: {outcome: asked, fired: [pre.sh]}
  - tool: view
    input: {}
    expect: {outcome: asked, fired: [pre.sh]}
- name: a rewrite of a call that cannot run
  strict: false
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    pre.sh: |
      #!/bin/sh
      echo '{"modifiedArgs":{"command":"ls"}}'
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: nothing
    input: {}
    expect: {outcome: unavailable, fired: [failure.sh, pre.sh]}
  - tool: bash
    input: {}
    expect: {outcome: allowed, input: {command: ls}, fired: [ask.sh, post.sh, pre.sh]}
  - tool: view
    input: {}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
- name: view shows the lines of its range
  spec: [copilot.tools]
  files: {a.txt: "MARK_A\nMARK_B\nMARK_C\n"}
  steps:
  - tool: view
    input: {path: '{{project}}/a.txt', view_range: [2, 2]}
    expect: {outcome: allowed, model_sees: {contains: [MARK_B], lacks: [MARK_A, MARK_C]}}
  - tool: view
    input: {path: '{{project}}/a.txt', view_range: [2, -1]}
    expect: {outcome: allowed, model_sees: {contains: [MARK_B, MARK_C], lacks: [MARK_A]}}
  - tool: view
    input: {path: '{{project}}/a.txt', view_range: [2]}
    expect: {outcome: allowed, model_sees: {contains: [MARK_B, MARK_C], lacks: [MARK_A]}}
