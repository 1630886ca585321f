# Several turns in the interactive terminal, which show how far its rules reach.
runtime: codex
observed: 0.177.3
session: interactive
strict: false
cases:
- name: a declined call, and a typed command
  spec: [codex.interactive]
  mode: full-access
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh prompt.sh}]}], PreToolUse: [{hooks: [{type: command, command: sh pre.sh}]}], Interrupt: [{hooks: [{type: command, command: sh interrupt.sh}]}], Stop: [{hooks: [{type: command, command: sh stop.sh}]}], SessionEnd: [{hooks: [{type: command, command: sh end.sh}]}]}}
  files:
    prompt.sh: |
      cat >/dev/null
    interrupt.sh: |
      cat >/dev/null
    end.sh: |
      cat >/dev/null
    stop.sh: |
      grep -q '"stop_hook_active":true' || { echo MARK_STOP >&2; exit 2; }
    pre.sh: |
      case $(cat) in
        *made_a*) echo MARK_DENY >&2; exit 2;;
        *made_b*) echo MARK_ERROR >&2; exit 1;;
        *made_c*) echo '{"systemMessage": "MARK_MESSAGE", "hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_CONTEXT"}}';;
      esac
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect: {outcome: denied, by: hook, fired: [pre.sh], model_sees: {contains: [MARK_DENY], lacks: [MARK_CONTEXT, MARK_ERROR, MARK_MESSAGE, MARK_STOP]}}
  - tool: Bash
    input: {command: touch made_b}
    expect: {outcome: allowed, fired: [pre.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_DENY, MARK_ERROR, MARK_MESSAGE, MARK_STOP]}}
  - tool: Bash
    input: {command: touch made_c}
    expect: {outcome: allowed, fired: [pre.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_DENY, MARK_ERROR, MARK_MESSAGE, MARK_STOP]}}
  - tool: Bash
    input: {command: rm -f x}
    expect: {outcome: asked, fired: [interrupt.sh, pre.sh]}
  - prompt: '!touch typed'
    expect: {outcome: denied, fired: []}
  - prompt: Two.
    expect: {outcome: allowed, fired: [prompt.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_DENY, MARK_ERROR, MARK_MESSAGE, MARK_STOP]}}
  - say: Finished.
    expect: {outcome: denied, fired: [stop.sh], model_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_DENY, MARK_ERROR, MARK_MESSAGE]}}
- name: an untrusted project asks with no sandbox too
  spec: [codex.interactive]
  trusted: false
  mode: full-access
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: asked}
  - prompt: Two.
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch made_a}
    expect: {outcome: asked}
