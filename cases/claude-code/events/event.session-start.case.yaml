# The clause event.session-start of specs/events.md.
runtime: claude-code
observed: 2.1.358
settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
cases:
- name: 'SessionStart: plain stdout'
  spec: [event.session-start, output.plain-context]
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'SessionStart: context'
  spec: [event.session-start, output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "MARK_CONTEXT"}}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'SessionStart: exit 2'
  spec: [event.session-start]
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'SessionStart: decision block'
  strict: false
  spec: [event.session-start]
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'SessionStart: matcher resume'
  spec: [event.session-start]
  settings:
    hooks: {SessionStart: [{matcher: resume, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      printf '%s\n' 'MARK_STDOUT'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDOUT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
- name: context waits for a prompt that gets through
  spec: [event.session-start, event.user-prompt-submit]
  settings:
    hooks:
      SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/start.sh}]}]
      UserPromptSubmit:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}
  files:
    start.sh: |
      echo MARK_START
    one.sh: |
      case $(cat) in
      *First*) exit 2 ;;
      *Second*) printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}' ;;
      esac
    two.sh: |
      grep -q 'First' || exit 0
      echo MARK_FIRST
  steps:
  - prompt: First.
    expect: {outcome: denied, fired: [one.sh, start.sh, two.sh]}
  - prompt: Second.
    expect: {outcome: denied, fired: [one.sh, two.sh]}
  - prompt: Third.
    expect:
      outcome: allowed
      fired: [one.sh, two.sh]
      model_sees: {contains: [MARK_START, MARK_STOP], lacks: [MARK_FIRST]}
