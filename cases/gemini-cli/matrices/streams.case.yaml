# Whether a handler can open /dev/stdin and its kin.
runtime: gemini-cli
spec: [gemini.process]
cases:
- name: streams opened by their paths
  requires: [os=linux]
  mode: yolo
  hook: sh hook.sh
  files:
    hook.sh: |
      [ -e by-path ] && { grep -q touch /dev/stdin 2>/dev/null && echo '{"decision":"deny","reason":"no"}'; exit 0; }
      case $(cat) in
      *plainly*) echo '{"decision":"deny","reason":"no"}' ;;
      *to-stdout*) echo '{"decision":"deny","reason":"no"}' 2>/dev/null >/dev/stdout ;;
      *to-fd*) echo '{"decision":"deny","reason":"no"}' 2>/dev/null >/dev/fd/1 ;;
      *to-stderr*) if (: >/dev/stderr); then echo '{"decision":"deny","reason":"no"}'; fi ;;
      *next-by-path*) : >by-path ;;
      esac
      exit 0
  steps:
  - {tool: run_shell_command, input: {command: touch plainly}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: run_shell_command, input: {command: touch to-stdout}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: run_shell_command, input: {command: touch to-fd}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: run_shell_command, input: {command: touch to-stderr}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: run_shell_command, input: {command: touch next-by-path}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: run_shell_command, input: {command: touch last}, expect: {outcome: allowed, fired: [hook.sh]}}
  observed: "0.72.0"
