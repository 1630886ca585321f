# The clause handler.on-failure of specs/handlers.md.
runtime: claude-code
spec: [handler.on-failure]
observed: 2.1.358
strict: false
cases:
- name: onFailure block, for each way to fail
  settings:
    hooks:
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, onFailure: block, timeout: 1}]}]
  files:
    hook.sh: |
      case $(cat) in
      *'echo one'*) echo MARK_ERR >&2; exit 1 ;;
      *'echo two'*) exit 2 ;;
      *'echo text'*) echo words ;;
      *'echo broken'*) echo '{"decision": }' ;;
      *'echo shape'*) echo '{"decision": "no"}' ;;
      *'echo slow'*) sleep 3 ;;
      esac
  steps:
  - tool: Bash
    input: {command: echo ok}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo one}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo two}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo text}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo broken}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo shape}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
  - tool: Bash
    input: {command: echo slow}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {lacks: [MARK_ERR]}}
- name: onFailure block on a prompt and on Stop
  settings:
    hooks:
      UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, onFailure: block}]}]
      Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, onFailure: block}]}]
  files:
    hook.sh: |
      grep -q '"prompt":"Fine' || exit 1
  steps:
  - prompt: Fine.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Done.
    expect: {outcome: allowed, fired: [hook.sh]}
  - prompt: Fail.
    expect: {outcome: denied, fired: [hook.sh]}
