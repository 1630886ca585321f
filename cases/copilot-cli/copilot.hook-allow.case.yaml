# What a hook's allow gets past.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.hook-allow]
cases:
- name: shapes of an allow
  strict: false
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      flat) echo '{"permissionDecision":"allow"}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}' ;;
      approve) echo '{"decision":"approve"}' ;;
      silent) exit 0 ;;
      esac
  steps:
  - tool: bash
    input: {command: touch flat, description: Run it}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: bash
    input: {command: touch nested, description: Run it}
    expect: {outcome: asked, fired: [a.sh]}
  - tool: bash
    input: {command: touch approve, description: Run it}
    expect: {outcome: asked, fired: [a.sh]}
  - tool: bash
    input: {command: touch silent, description: Run it}
    expect: {outcome: asked, fired: [a.sh]}
- name: an allow from Claude Code's settings against a deny rule
  args: [--deny-tool=shell(touch)]
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      allow) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}' ;;
      esac
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch allow, description: Run it}
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: bash
    input: {command: touch silent, description: Run it}
    expect: {outcome: denied, by: rule, fired: [a.sh]}
- name: an allow from preToolUse spares only the shell its prompt
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    old.txt: "old\n"
    pre.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"allow"}'
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: bash
    input: {command: echo x > y, description: Run it}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: create
    input: {path: '{{project}}/n.txt', file_text: hello}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: db-query
    input: {sql: x}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
- name: an allow beside a rewrite
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}]}}
  args: [--deny-tool=db(drop)]
  files:
    pre.sh: |
      #!/bin/sh
      case $(cat) in
      *to-command*) echo '{"permissionDecision":"allow","modifiedArgs":{"command":"make test"}}' ;;
      *to-sql*) echo '{"permissionDecision":"allow","modifiedArgs":{"sql":"x"}}' ;;
      *to-file*) echo '{"permissionDecision":"allow","modifiedArgs":{"path":"'"$PWD"'/other.txt","file_text":"x"}}' ;;
      *silently*) echo '{"modifiedArgs":{"command":"make test"}}' ;;
      esac
  steps:
  - {tool: db-query, input: {sql: to-command}, expect: {outcome: allowed, input: {command: make test}, fired: [pre.sh]}}
  - {tool: db-drop, input: {sql: to-command}, expect: {outcome: allowed, input: {command: make test}, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: to-sql}, expect: {outcome: allowed, input: {sql: x}, fired: [pre.sh]}}
  - {tool: db-query, input: {command: to-sql}, expect: {outcome: allowed, input: {sql: x}, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: silently}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: create, input: {path: '{{project}}/n.txt', file_text: to-file}, expect: {outcome: allowed, input: {path: "{{project}}/other.txt", file_text: x}, fired: [pre.sh]}}
