# Whether a handler can open /dev/stdin and its kin.
runtime: codex
spec: [codex.process]
cases:
- name: streams opened by their paths
  requires: [os=linux, /dev/fd]
  mode: yolo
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
  - {tool: Bash, input: {command: touch to-stdout}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch to-fd}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch to-stderr}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch next-by-path}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch last}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  observed: "0.177.3"
