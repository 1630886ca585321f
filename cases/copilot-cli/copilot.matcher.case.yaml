# What a matcher selects.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.matcher]
cases:
- name: SessionStart output and matchers in Claude Code's settings
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDOUT
    b.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_NESTED"}}'
    startup.sh: "#!/bin/sh\nexit 0\n"
    compact.sh: "#!/bin/sh\nexit 0\n"
    .claude/settings.json: |
      {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "./a.sh"}, {"type": "command", "command": "./b.sh"}]}, {"matcher": "startup", "hooks": [{"type": "command", "command": "./startup.sh"}]}, {"matcher": "compact", "hooks": [{"type": "command", "command": "./compact.sh"}]}]}}
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [a.sh, b.sh, compact.sh, startup.sh], model_sees: {lacks: [MARK_NESTED, MARK_STDOUT]}}
- name: matchers of the shell tool in Claude Code's settings
  mode: yolo
  files:
    lower.sh: "#!/bin/sh\nexit 0\n"
    upper.sh: "#!/bin/sh\nexit 0\n"
    part.sh: "#!/bin/sh\nexit 0\n"
    start.sh: "#!/bin/sh\nexit 0\n"
    dots.sh: "#!/bin/sh\nexit 0\n"
    star.sh: "#!/bin/sh\nexit 0\n"
    comma.sh: "#!/bin/sh\nexit 0\n"
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "bash", "hooks": [{"type": "command", "command": "./lower.sh"}]}, {"matcher": "Bash", "hooks": [{"type": "command", "command": "./upper.sh"}]}, {"matcher": "bas", "hooks": [{"type": "command", "command": "./part.sh"}]}, {"matcher": "^[bB]", "hooks": [{"type": "command", "command": "./start.sh"}]}, {"matcher": "[bB]a.*", "hooks": [{"type": "command", "command": "./dots.sh"}]}, {"matcher": "*", "hooks": [{"type": "command", "command": "./star.sh"}]}, {"matcher": "Bash,Edit", "hooks": [{"type": "command", "command": "./comma.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [dots.sh, lower.sh, star.sh, upper.sh]}
- name: the capitalised event in a hook file
  mode: yolo
  settings: {version: 1, hooks: {PreToolUse: [{type: command, bash: ./a.sh, matcher: Bash}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
- name: matchers of the file tools
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./native.sh, matcher: create|edit|view}, {type: command, bash: ./write.sh, matcher: Write}, {type: command, bash: ./change.sh, matcher: Edit}, {type: command, bash: ./read.sh, matcher: Read}, {type: command, bash: ./regex.sh, matcher: (Write|Edit)}]}}
  files:
    native.sh: "#!/bin/sh\nexit 0\n"
    write.sh: "#!/bin/sh\nexit 0\n"
    change.sh: "#!/bin/sh\nexit 0\n"
    read.sh: "#!/bin/sh\nexit 0\n"
    regex.sh: "#!/bin/sh\nexit 0\n"
    old.txt: "old\n"
  steps:
  - tool: create
    input: {path: '{{project}}/new.txt', file_text: hello}
    expect: {outcome: allowed, fired: [native.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old, new_str: new}
    expect: {outcome: allowed, fired: [native.sh]}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed, fired: [native.sh]}
- name: matchers of the file tools in Claude Code's settings
  mode: yolo
  files:
    native.sh: "#!/bin/sh\nexit 0\n"
    write.sh: "#!/bin/sh\nexit 0\n"
    change.sh: "#!/bin/sh\nexit 0\n"
    read.sh: "#!/bin/sh\nexit 0\n"
    regex.sh: "#!/bin/sh\nexit 0\n"
    old.txt: "old\n"
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "create|edit|view", "hooks": [{"type": "command", "command": "./native.sh"}]}, {"matcher": "Write", "hooks": [{"type": "command", "command": "./write.sh"}]}, {"matcher": "Edit", "hooks": [{"type": "command", "command": "./change.sh"}]}, {"matcher": "Read", "hooks": [{"type": "command", "command": "./read.sh"}]}, {"matcher": "(Write|Edit)", "hooks": [{"type": "command", "command": "./regex.sh"}]}]}}
  steps:
  - tool: create
    input: {path: '{{project}}/new.txt', file_text: hello}
    expect: {outcome: allowed, fired: [native.sh, regex.sh, write.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old, new_str: new}
    expect: {outcome: allowed, fired: [change.sh, native.sh, regex.sh]}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed, fired: [native.sh, read.sh]}
- name: matchers of an MCP tool in Claude Code's settings
  mode: yolo
  files:
    claude.sh: "#!/bin/sh\nexit 0\n"
    wild.sh: "#!/bin/sh\nexit 0\n"
    native.sh: "#!/bin/sh\nexit 0\n"
    prefix.sh: "#!/bin/sh\nexit 0\n"
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "mcp__db__query", "hooks": [{"type": "command", "command": "./claude.sh"}]}, {"matcher": "mcp__.*", "hooks": [{"type": "command", "command": "./wild.sh"}]}, {"matcher": "db-query", "hooks": [{"type": "command", "command": "./native.sh"}]}, {"matcher": "db-.*", "hooks": [{"type": "command", "command": "./prefix.sh"}]}]}}
  steps:
  - tool: db-query
    input: {sql: select 1}
    expect: {outcome: allowed, fired: [native.sh, prefix.sh]}
- name: permissionRequest has its own tool names
  mode: yolo
  settings: {version: 1, hooks: {permissionRequest: [{type: command, bash: ./shell.sh, matcher: bash}, {type: command, bash: ./create.sh, matcher: create}, {type: command, bash: ./edit.sh, matcher: edit}, {type: command, bash: ./view.sh, matcher: view}, {type: command, bash: ./dash.sh, matcher: db-query}, {type: command, bash: ./slash.sh, matcher: db/query}]}}
  files:
    shell.sh: "#!/bin/sh\nexit 0\n"
    create.sh: "#!/bin/sh\nexit 0\n"
    edit.sh: "#!/bin/sh\nexit 0\n"
    view.sh: "#!/bin/sh\nexit 0\n"
    dash.sh: "#!/bin/sh\nexit 0\n"
    slash.sh: "#!/bin/sh\nexit 0\n"
    old.txt: "old\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [shell.sh]}
  - tool: create
    input: {path: '{{project}}/new.txt', file_text: hello}
    expect: {outcome: allowed, fired: [edit.sh]}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: db-query
    input: {sql: select 1}
    expect: {outcome: allowed, fired: [slash.sh]}
- name: several hooks after a failure, and their matchers
  settings: {version: 1, hooks: {postToolUseFailure: [{bash: ./a.sh}, {bash: ./b.sh}, {bash: ./view.sh, matcher: view}, {bash: ./other.sh, matcher: edit}, {bash: ./star.sh, matcher: '*'}], PostToolUseFailure: [{bash: ./read.sh, matcher: Read}, {bash: ./write.sh, matcher: Write}], preToolUse: [{bash: ./pre.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"additionalContext":"MARK_FIRST"}'
    b.sh: |
      #!/bin/sh
      echo '{"additionalContext":"MARK_SECOND"}'
    pre.sh: |
      #!/bin/sh
      echo '{"additionalContext":"MARK_BEFORE"}'
    other.sh: "#!/bin/sh\nexit 0\n"
    read.sh: "#!/bin/sh\nexit 0\n"
    star.sh: "#!/bin/sh\nexit 0\n"
    view.sh: "#!/bin/sh\nexit 0\n"
    write.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: view
    input: {path: '{{project}}/missing'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh, b.sh, other.sh, pre.sh, read.sh, star.sh, view.sh, write.sh], model_sees: {contains: [MARK_BEFORE, MARK_FIRST, MARK_SECOND]}}
  - tool: nothing
    input: {}
    expect: {outcome: unavailable, fired: [a.sh, b.sh, other.sh, pre.sh, read.sh, star.sh, view.sh, write.sh], model_sees: {contains: [MARK_BEFORE, MARK_FIRST, MARK_SECOND]}}
  - tool: bash
    input: {}
    expect: {outcome: invalid, fired: [a.sh, b.sh, other.sh, pre.sh, read.sh, star.sh, view.sh, write.sh], model_sees: {contains: [MARK_BEFORE, MARK_FIRST, MARK_SECOND]}}
- name: matchers of events that have no subject
  settings: {version: 1, hooks: {sessionStart: [{bash: ./sessionStart.sh, matcher: none}, {bash: ./sessionStart-bad.sh, matcher: (}, {bash: ./sessionStart-empty.sh, matcher: ''}], userPromptSubmitted: [{bash: ./userPromptSubmitted.sh, matcher: none}, {bash: ./userPromptSubmitted-bad.sh, matcher: (}, {bash: ./userPromptSubmitted-empty.sh, matcher: ''}], userPromptTransformed: [{bash: ./userPromptTransformed.sh, matcher: none}, {bash: ./userPromptTransformed-bad.sh, matcher: (}, {bash: ./userPromptTransformed-empty.sh, matcher: ''}], agentStop: [{bash: ./agentStop.sh, matcher: none}, {bash: ./agentStop-bad.sh, matcher: (}, {bash: ./agentStop-empty.sh, matcher: ''}], sessionEnd: [{bash: ./sessionEnd.sh, matcher: none}, {bash: ./sessionEnd-bad.sh, matcher: (}, {bash: ./sessionEnd-empty.sh, matcher: ''}], AgentStop: [{bash: ./AgentStop.sh}], stop: [{bash: ./stop.sh}], UserPromptSubmitted: [{bash: ./UserPromptSubmitted.sh}], userPromptSubmit: [{bash: ./userPromptSubmit.sh}]}}
  files:
    AgentStop.sh: "#!/bin/sh\nexit 0\n"
    UserPromptSubmitted.sh: "#!/bin/sh\nexit 0\n"
    agentStop-bad.sh: "#!/bin/sh\nexit 0\n"
    agentStop-empty.sh: "#!/bin/sh\nexit 0\n"
    agentStop.sh: "#!/bin/sh\nexit 0\n"
    sessionEnd-bad.sh: "#!/bin/sh\nexit 0\n"
    sessionEnd-empty.sh: "#!/bin/sh\nexit 0\n"
    sessionEnd.sh: "#!/bin/sh\nexit 0\n"
    sessionStart-bad.sh: "#!/bin/sh\nexit 0\n"
    sessionStart-empty.sh: "#!/bin/sh\nexit 0\n"
    sessionStart.sh: "#!/bin/sh\nexit 0\n"
    stop.sh: "#!/bin/sh\nexit 0\n"
    userPromptSubmit.sh: "#!/bin/sh\nexit 0\n"
    userPromptSubmitted-bad.sh: "#!/bin/sh\nexit 0\n"
    userPromptSubmitted-empty.sh: "#!/bin/sh\nexit 0\n"
    userPromptSubmitted.sh: "#!/bin/sh\nexit 0\n"
    userPromptTransformed-bad.sh: "#!/bin/sh\nexit 0\n"
    userPromptTransformed-empty.sh: "#!/bin/sh\nexit 0\n"
    userPromptTransformed.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - prompt: Go.
    expect: {outcome: allowed, fired: [sessionStart-bad.sh, sessionStart-empty.sh, sessionStart.sh, userPromptSubmitted-bad.sh, userPromptSubmitted-empty.sh, userPromptSubmitted.sh, userPromptTransformed-bad.sh, userPromptTransformed-empty.sh, userPromptTransformed.sh]}
  - say: Done.
    expect: {outcome: allowed, fired: [agentStop-bad.sh, agentStop-empty.sh, agentStop.sh, sessionEnd-bad.sh, sessionEnd-empty.sh, sessionEnd.sh]}
- name: matchers of an MCP tool on each event
  settings: {hooks: {PreToolUse: [{bash: ./PreToolUse-star.sh, matcher: '*'}, {bash: ./PreToolUse-dash.sh, matcher: db-query}, {bash: ./PreToolUse-slash.sh, matcher: db/query}, {bash: ./PreToolUse-server.sh, matcher: db}, {bash: ./PreToolUse-prefix.sh, matcher: db.*}, {bash: ./PreToolUse-claude.sh, matcher: mcp__db__query}, {bash: ./PreToolUse-tool.sh, matcher: query}, {bash: ./PreToolUse-list.sh, matcher: Bash|db-query}], postToolUse: [{bash: ./postToolUse-star.sh, matcher: '*'}, {bash: ./postToolUse-dash.sh, matcher: db-query}, {bash: ./postToolUse-slash.sh, matcher: db/query}, {bash: ./postToolUse-server.sh, matcher: db}, {bash: ./postToolUse-prefix.sh, matcher: db.*}, {bash: ./postToolUse-claude.sh, matcher: mcp__db__query}, {bash: ./postToolUse-tool.sh, matcher: query}, {bash: ./postToolUse-list.sh, matcher: Bash|db-query}], PostToolUse: [{bash: ./PostToolUse-star.sh, matcher: '*'}, {bash: ./PostToolUse-dash.sh, matcher: db-query}, {bash: ./PostToolUse-slash.sh, matcher: db/query}, {bash: ./PostToolUse-server.sh, matcher: db}, {bash: ./PostToolUse-prefix.sh, matcher: db.*}, {bash: ./PostToolUse-claude.sh, matcher: mcp__db__query}, {bash: ./PostToolUse-tool.sh, matcher: query}, {bash: ./PostToolUse-list.sh, matcher: Bash|db-query}], PermissionRequest: [{bash: ./PermissionRequest-star.sh, matcher: '*'}, {bash: ./PermissionRequest-dash.sh, matcher: db-query}, {bash: ./PermissionRequest-slash.sh, matcher: db/query}, {bash: ./PermissionRequest-server.sh, matcher: db}, {bash: ./PermissionRequest-prefix.sh, matcher: db.*}, {bash: ./PermissionRequest-claude.sh, matcher: mcp__db__query}, {bash: ./PermissionRequest-tool.sh, matcher: query}, {bash: ./PermissionRequest-list.sh, matcher: Bash|db-query}]}}
  mode: yolo
  files:
    PermissionRequest-claude.sh: "#!/bin/sh\nexit 0\n"
    PermissionRequest-dash.sh: "#!/bin/sh\nexit 0\n"
    PermissionRequest-list.sh: "#!/bin/sh\nexit 0\n"
    PermissionRequest-prefix.sh: "#!/bin/sh\nexit 0\n"
    PermissionRequest-server.sh: "#!/bin/sh\nexit 0\n"
    PermissionRequest-slash.sh: "#!/bin/sh\nexit 0\n"
    PermissionRequest-star.sh: "#!/bin/sh\nexit 0\n"
    PermissionRequest-tool.sh: "#!/bin/sh\nexit 0\n"
    PostToolUse-claude.sh: "#!/bin/sh\nexit 0\n"
    PostToolUse-dash.sh: "#!/bin/sh\nexit 0\n"
    PostToolUse-list.sh: "#!/bin/sh\nexit 0\n"
    PostToolUse-prefix.sh: "#!/bin/sh\nexit 0\n"
    PostToolUse-server.sh: "#!/bin/sh\nexit 0\n"
    PostToolUse-slash.sh: "#!/bin/sh\nexit 0\n"
    PostToolUse-star.sh: "#!/bin/sh\nexit 0\n"
    PostToolUse-tool.sh: "#!/bin/sh\nexit 0\n"
    PreToolUse-claude.sh: "#!/bin/sh\nexit 0\n"
    PreToolUse-dash.sh: "#!/bin/sh\nexit 0\n"
    PreToolUse-list.sh: "#!/bin/sh\nexit 0\n"
    PreToolUse-prefix.sh: "#!/bin/sh\nexit 0\n"
    PreToolUse-server.sh: "#!/bin/sh\nexit 0\n"
    PreToolUse-slash.sh: "#!/bin/sh\nexit 0\n"
    PreToolUse-star.sh: "#!/bin/sh\nexit 0\n"
    PreToolUse-tool.sh: "#!/bin/sh\nexit 0\n"
    postToolUse-claude.sh: "#!/bin/sh\nexit 0\n"
    postToolUse-dash.sh: "#!/bin/sh\nexit 0\n"
    postToolUse-list.sh: "#!/bin/sh\nexit 0\n"
    postToolUse-prefix.sh: "#!/bin/sh\nexit 0\n"
    postToolUse-server.sh: "#!/bin/sh\nexit 0\n"
    postToolUse-slash.sh: "#!/bin/sh\nexit 0\n"
    postToolUse-star.sh: "#!/bin/sh\nexit 0\n"
    postToolUse-tool.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: db-query
    input: {sql: x}
    expect: {outcome: allowed, fired: [PermissionRequest-prefix.sh, PermissionRequest-slash.sh, PermissionRequest-star.sh, PostToolUse-dash.sh, PostToolUse-list.sh, PostToolUse-prefix.sh, PostToolUse-star.sh, PreToolUse-dash.sh, PreToolUse-list.sh, PreToolUse-prefix.sh, PreToolUse-star.sh, postToolUse-dash.sh, postToolUse-list.sh, postToolUse-prefix.sh]}
