# The clause event.post-tool-use of specs/events.md.
runtime: claude-code
spec: [event.post-tool-use]
observed: 2.1.358
settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
cases:
- name: replacing the output of a command
  strict: false
  files:
    hook.sh: |
      case $(cat) in
      *'"fits"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": {"stdout": "MARK_NEW", "stderr": "", "interrupted": false}}}' ;;
      *'"lacks fields"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": {"stdout": "MARK_NEW"}}}' ;;
      *'"plain text"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": "MARK_NEW"}}' ;;
      *'"MCP field"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedMCPToolOutput": "MARK_NEW"}}' ;;
      *'"block and exit 2"'*) printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'; echo MARK_STDERR >&2; exit 2 ;;
      *'"other event and exit 2"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse"}}'; echo MARK_STDERR >&2; exit 2 ;;
      esac
    old.txt: |
      MARK_OLD
  steps:
  - tool: Bash
    input: {command: cat old.txt, description: fits}
    expect:
      outcome: allowed
      fired: [hook.sh]
      model_sees: {contains: [MARK_NEW], lacks: [MARK_OLD, MARK_REASON, MARK_STDERR]}
  - tool: Bash
    input: {command: cat old.txt, description: lacks fields}
    expect:
      outcome: allowed
      fired: [hook.sh]
      model_sees: {contains: [MARK_OLD], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}
  - tool: Bash
    input: {command: cat old.txt, description: plain text}
    expect:
      outcome: allowed
      fired: [hook.sh]
      model_sees: {contains: [MARK_OLD], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}
  - tool: Bash
    input: {command: cat old.txt, description: MCP field}
    expect:
      outcome: allowed
      fired: [hook.sh]
      model_sees: {contains: [MARK_OLD], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}
  - tool: Bash
    input: {command: cat old.txt, description: block and exit 2}
    expect:
      outcome: allowed
      fired: [hook.sh]
      model_sees: {contains: [MARK_OLD, MARK_REASON], lacks: [MARK_NEW, MARK_STDERR]}
  - tool: Bash
    input: {command: cat old.txt, description: other event and exit 2}
    expect:
      outcome: allowed
      fired: [hook.sh]
      model_sees: {contains: [MARK_OLD], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}
- name: replacing the output of an MCP tool
  settings:
    hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {allow: [mcp__notes]}
  files:
    hook.sh: |
      case $(cat) in
      *first*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedMCPToolOutput": "MARK_NEW"}}' ;;
      *) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": [{"type": "text", "text": "MARK_NEW"}]}}' ;;
      esac
  steps:
  - tool: mcp__notes__first
    input: {}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_NEW]}}
  - tool: mcp__notes__second
    input: {}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_NEW]}}
- name: 'PostToolUse: context'
  spec: [event.post-tool-use, output.context]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": "MARK_CONTEXT"}}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolUse: exit 2'
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolUse: decision block'
  files:
    hook.sh: |
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Tidied.
    expect: {outcome: allowed, fired: []}
  - say: Really done.
    expect: {outcome: skipped}
- name: 'PostToolUse: silent after a denial, a declined prompt or a failure'
  settings:
    permissions: {deny: [Bash(pwd)]}
    hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
