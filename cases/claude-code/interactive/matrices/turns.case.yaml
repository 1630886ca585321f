# Several turns in the interactive terminal, which show how far its rules reach.
runtime: claude-code
observed: 2.1.358
session: interactive
strict: false
cases:
- name: a declined call fires Interrupt, and its context is lost
  spec: [interactive.decline]
  mode: default
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh pre.sh}]}], PermissionRequest: [{hooks: [{type: command, command: sh request.sh}]}], Interrupt: [{hooks: [{type: command, command: sh interrupt.sh}]}], Stop: [{hooks: [{type: command, command: sh stop.sh}]}]}}
  files:
    pre.sh: |
      case $(cat) in
        *made_a*) echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_ASK", "additionalContext": "MARK_CONTEXT"}}';;
        *'"ls"'*) echo '{"continue": false, "stopReason": "MARK_HALT"}';;
      esac
    request.sh: |
      case $(cat) in *made_b*) echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": "MARK_REQUEST", "interrupt": true}}}';; esac
    interrupt.sh: |
      echo '{"systemMessage": "MARK_INTERRUPT"}'
    stop.sh: |
      cat >/dev/null
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect: {outcome: asked, fired: [interrupt.sh, pre.sh, request.sh]}
  - prompt: Two.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_ASK, MARK_CONTEXT, MARK_HALT, MARK_INTERRUPT, MARK_REQUEST]}}
- name: defer beside other answers
  spec: [interactive.defer]
  mode: default
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh defer.sh}, {type: command, command: sh other.sh}]}]}}
  files:
    defer.sh: |
      case $(cat) in
        *made_c*) echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "updatedInput": {"command": "ls"}}}';;
        *) echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "additionalContext": "MARK_CONTEXT"}}';;
      esac
    other.sh: |
      case $(cat) in
        *made_a*) echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}';;
        *'"pwd"'*) echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}';;
      esac
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [defer.sh, other.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: touch made_a}
    # The outcome differs from run to run.
    expect: {fired: [defer.sh, other.sh]}
  - prompt: Two.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: asked, fired: [defer.sh, other.sh]}
  - prompt: Three.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: touch made_c}
    expect: {outcome: asked, fired: [defer.sh, other.sh]}
- name: plan mode where bypassing is available
  spec: [interactive.plan]
  mode: plan
  args: [--allow-dangerously-skip-permissions]
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{project}}/made_b', content: x}
    expect: {outcome: allowed}
