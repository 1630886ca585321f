# Several turns in the interactive terminal, which show how far its rules reach.
runtime: gemini-cli
observed: 0.72.0
session: interactive
strict: false
cases:
- name: questions, a blocked stop and a typed command
  spec: [gemini.interactive]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh start.sh}]}], BeforeAgent: [{hooks: [{type: command, command: sh prompt.sh}]}], BeforeTool: [{hooks: [{type: command, command: sh pre.sh}]}], Notification: [{hooks: [{type: command, command: sh notify.sh}]}], AfterTool: [{hooks: [{type: command, command: sh post.sh}]}], AfterAgent: [{hooks: [{type: command, command: sh stop.sh}]}], SessionEnd: [{hooks: [{type: command, command: sh end.sh}]}]}}
  files:
    start.sh: |
      cat >/dev/null
    prompt.sh: |
      cat >/dev/null
    notify.sh: |
      cat >/dev/null
    post.sh: |
      cat >/dev/null
    end.sh: |
      cat >/dev/null
    stop.sh: |
      grep -q '"stop_hook_active":true' || { echo MARK_STOP >&2; exit 2; }
    pre.sh: |
      case $(cat) in
        *made_a*) echo '{"decision": "deny", "reason": "MARK_DENY"}';;
        *made_b*) echo '{"decision": "allow", "reason": "MARK_ALLOW"}';;
        *'"pwd"'*) echo '{"decision": "ask", "reason": "MARK_ASK", "systemMessage": "MARK_MESSAGE"}';;
      esac
  steps:
  - tool: run_shell_command
    input: {command: touch made_a}
    expect: {outcome: denied, by: hook, fired: [pre.sh], model_sees: {contains: [MARK_DENY], lacks: [MARK_ALLOW, MARK_ASK, MARK_MESSAGE, MARK_STOP]}}
  - tool: run_shell_command
    input: {command: touch made_b}
    user: approve
    expect: {outcome: allowed, fired: [notify.sh, post.sh, pre.sh], model_sees: {lacks: [MARK_ALLOW, MARK_ASK, MARK_DENY, MARK_MESSAGE, MARK_STOP]}}
  - tool: run_shell_command
    input: {command: pwd}
    user: approve
    expect: {outcome: allowed, fired: [notify.sh, post.sh, pre.sh], model_sees: {lacks: [MARK_ALLOW, MARK_ASK, MARK_DENY, MARK_MESSAGE, MARK_STOP]}}
  - tool: write_todos
    input: {todos: []}
    user: approve
    expect: {outcome: allowed, fired: [notify.sh, post.sh, pre.sh], model_sees: {lacks: [MARK_ALLOW, MARK_ASK, MARK_DENY, MARK_MESSAGE, MARK_STOP]}}
  - tool: write_file
    input: {file_path: made_c, content: x}
    expect: {outcome: asked, fired: [notify.sh, pre.sh]}
  - prompt: Two.
    expect: {outcome: allowed, fired: [prompt.sh], model_sees: {lacks: [MARK_ALLOW, MARK_ASK, MARK_DENY, MARK_MESSAGE, MARK_STOP]}}
  - say: Finished.
    expect: {outcome: denied, fired: [prompt.sh, stop.sh], model_sees: {contains: [MARK_STOP], lacks: [MARK_ALLOW, MARK_ASK, MARK_DENY, MARK_MESSAGE]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [stop.sh]}
  - prompt: '!touch typed'
    expect: {outcome: denied, fired: []}
- name: an untrusted directory keeps the user's policies, and leaves yolo mode
  spec: [gemini.interactive]
  trusted: false
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "mkdir"
      decision = "allow"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: mkdir made_a}
    expect: {outcome: allowed}
  - tool: run_shell_command
    input: {command: touch made_b}
    expect: {outcome: asked}
