# What BeforeAgent hears when a denial in AfterAgent makes the turn go on.
runtime: gemini-cli
spec: [gemini.after-agent]
mode: yolo
settings:
  hooks:
    BeforeAgent: [{hooks: [{type: command, command: sh before.sh}]}]
    AfterAgent: [{hooks: [{type: command, command: sh after.sh}]}]
files:
  after.sh: |
    grep -q '"prompt_response":"[^"]*Finished' && [ ! -e refused ] && : >refused && echo '{"decision":"deny","reason":"MARK_REASON"}'
    exit 0
cases:
- name: the reason is submitted as a prompt, which can get context
  files:
    before.sh: |
      grep -q '"prompt":"MARK_REASON"' && echo '{"hookSpecificOutput":{"additionalContext":"MARK_CONTEXT"}}'
      exit 0
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [after.sh, before.sh], model_sees: {contains: [MARK_REASON, MARK_CONTEXT]}}
  - say: Tested.
    expect: {outcome: allowed, fired: [after.sh]}
  observed: "0.72.0"
- name: BeforeAgent can refuse the reason
  files:
    before.sh: |
      grep -q '"prompt":"MARK_REASON"' && echo '{"decision":"deny","reason":"no"}'
      exit 0
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [before.sh, after.sh]}
  - say: Tested.
    expect: {outcome: skipped, fired: []}
  observed: "0.72.0"
- name: after a call too
  files: {before.sh: "exit 0\n"}
  steps:
  - {tool: run_shell_command, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - say: Finished.
    expect: {outcome: denied, by: hook, fired: [before.sh, after.sh]}
  - {tool: run_shell_command, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - say: Tested.
    expect: {outcome: allowed, fired: [after.sh]}
  observed: "0.72.0"
