runtime: claude-code
project: .
requires: [jq]
mode: acceptEdits
files: {secrets/key.txt: old, .env: DEBUG=0}
cases:
- name: denies a protected path, for Write and Edit both
  spec: [exit.two-outranks-json, matcher.exact]
  steps:
  - tool: Write
    input: {file_path: secrets/new.txt, content: new}
    expect: {outcome: denied, by: hook, model_sees: {contains: [is protected]}}
  - tool: Read
    input: {file_path: secrets/key.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Edit
    input: {file_path: secrets/key.txt, old_string: old, new_string: new}
    expect: {outcome: denied, by: hook}

- name: asks about .env
  spec: [event.pre-tool-use]
  steps:
  - tool: Write
    input: {file_path: .env.local, content: DEBUG=1}
    expect: {verdict: ask, outcome: asked, user_sees: {contains: [configures the environment]}}
  - tool: Write
    input: {file_path: .env.local, content: DEBUG=1}
    user: approve
    expect: {verdict: ask, outcome: allowed}

- name: says nothing of other files
  spec: [exit.silence-is-no-decision]
  steps:
  - tool: Write
    input: {file_path: src/app.txt, content: hello}
    expect: {verdict: none, outcome: allowed, fired: [path-gate.sh]}

- name: exits 0 on a malformed payload
  spec: [exit.silence-is-no-decision]
  # A second handler feeds the gate garbage, and denies the call if the gate fails.
  hook: echo '{"tool_input":' | sh .claude/hooks/path-gate.sh || exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [path-gate.sh]}
