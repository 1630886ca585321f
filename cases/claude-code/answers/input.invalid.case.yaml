# The clause input.invalid of specs/answers.md.
runtime: claude-code
observed: 2.1.358
settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
cases:
- name: rewrites that do and do not fit
  spec: [input.invalid, input.replaces]
  files:
    hook.sh: |
      case $(cat) in
      *'"unknown field"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "pwd", "unknown": 1}}}' ;;
      *'"empty"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {}}}' ;;
      *'"empty with ask"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "updatedInput": {}}}' ;;
      *'"wrong type"'*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": 7}}}' ;;
      *'"legacy approve"'*) printf '%s\n' '{"decision": "approve", "hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch new"}}}' ;;
      esac
  steps:
  - tool: Bash
    input: {command: ls, description: unknown field}
    expect: {outcome: allowed, input: {command: pwd}, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: empty}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: empty with ask}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: wrong type}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: legacy approve}
    expect: {outcome: allowed, input: {command: touch new}, fired: [hook.sh]}
- name: rewrite that drops a required field
  spec: [input.invalid]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"content": "y"}}}'
      exit 0
  steps:
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: rewrite to an empty object
  spec: [input.invalid]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {}}}'
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
