# Stop. Each handler refuses only once, so that the turn can end.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
hook: {event: Stop, command: 'sh "{{project}}"/hook.sh'}
cases:
- name: exit 2 makes the turn go on, with its stderr
  spec: [event.stop]
  files:
    hook.sh: |
      [ -e "$0.seen" ] && exit 0
      : >"$0.seen"
      echo use the staging database >&2
      exit 2
  steps: &sent-back
  - say: Finished.
    expect: {outcome: denied, model_sees: {contains: [use the staging database]}}

- name: a decision of block makes the turn go on, with its reason
  spec: [event.stop]
  files:
    hook.sh: |
      [ -e "$0.seen" ] && exit 0
      : >"$0.seen"
      echo '{"decision": "block", "reason": "use the staging database"}'
  steps: *sent-back

- name: exit 1 lets the turn end
  spec: [exit.other-is-no-decision]
  files:
    hook.sh: |
      [ -e "$0.seen" ] && exit 0
      : >"$0.seen"
      echo crashed >&2
      exit 1
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [hook.sh]}

- name: stop_hook_active is false at first, and true after a refusal
  spec: [loop.stop-hook-active]
  files:
    hook.sh: |
      grep -Eo '"stop_hook_active": *(true|false)' | grep -Eo 'true|false' >>"${0%/*}"/active
      [ -e "$0.seen" ] && exit 0
      : >"$0.seen"
      echo go on >&2
      exit 2
  steps: [{say: Finished.}]
  expect: {files: {active: "false\ntrue\n"}}
