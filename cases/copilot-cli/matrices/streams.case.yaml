# Whether a handler can open /dev/stdin and its kin.
runtime: copilot-cli
spec: [copilot.process]
cases:
- name: streams opened by their paths
  requires: [os=linux, /dev/fd]
  mode: yolo
  hook: sh hook.sh
  files:
    hook.sh: |
      [ -e by-path ] && { grep -q touch /dev/stdin 2>/dev/null && echo '{"permissionDecision":"deny"}'; exit 0; }
      case $(cat) in
      *plainly*) echo '{"permissionDecision":"deny"}' ;;
      *to-stdout*) echo '{"permissionDecision":"deny"}' 2>/dev/null >/dev/stdout ;;
      *to-fd*) echo '{"permissionDecision":"deny"}' 2>/dev/null >/dev/fd/1 ;;
      *to-stderr*) if (: >/dev/stderr); then echo '{"permissionDecision":"deny"}'; fi ;;
      *next-by-path*) : >by-path ;;
      esac
      exit 0
  steps:
  - {tool: bash, input: {command: touch plainly, description: Run it}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: bash, input: {command: touch to-stdout, description: Run it}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: bash, input: {command: touch to-fd, description: Run it}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: bash, input: {command: touch to-stderr, description: Run it}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: bash, input: {command: touch next-by-path, description: Run it}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: bash, input: {command: touch last, description: Run it}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  observed: "1.0.102"
