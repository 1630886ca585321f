# Whether a handler can open /dev/stdin and its kin.
runtime: claude-code
spec: [process.streams]
cases:
- name: streams opened by their paths
  requires: [os=linux]
  mode: acceptEdits
  hook: sh hook.sh
  files:
    hook.sh: |
      [ -e by-path ] && { grep -q touch /dev/stdin 2>/dev/null && echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}'; exit 0; }
      case $(cat) in
      *plainly*) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}' ;;
      *to-stdout*) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}' 2>/dev/null >/dev/stdout ;;
      *to-fd*) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}' 2>/dev/null >/dev/fd/1 ;;
      *to-stderr*) if (: >/dev/stderr); then echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}'; fi ;;
      *next-by-path*) : >by-path ;;
      esac
      exit 0
  steps:
  - {tool: Bash, input: {command: touch plainly}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch to-stdout}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch to-fd}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch to-stderr}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch next-by-path}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch last}, expect: {outcome: allowed, fired: [hook.sh]}}
  observed: "2.1.358"
- name: a guard that reads /dev/stdin in the exec form, or in the background
  requires: [os=linux]
  mode: acceptEdits
  settings:
    hooks:
      PreToolUse:
      - matcher: Bash
        hooks:
        - {type: command, command: sh, args: [-c, 'grep -q touch /dev/stdin 2>/dev/null && exit 2; exit 0']}
        - {type: command, command: 'cat /dev/stdin >seen.txt 2>/dev/null; exit 0', async: true}
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, files: {seen.txt: ""}}
  observed: "2.1.358"
- name: a pipe of the handler's own can be opened
  requires: [/dev/fd]
  mode: acceptEdits
  hook: cat | grep -q touch /dev/stdin && exit 2; exit 0
  steps:
  - {tool: Bash, input: {command: touch new}, expect: {outcome: denied, by: hook, fired: ["cat | grep -q touch /dev/stdin && exit 2; exit 0"]}}
  observed: "2.1.358"
