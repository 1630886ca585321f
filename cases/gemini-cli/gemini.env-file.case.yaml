# The clause gemini.env-file of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.env-file]
observed: 0.72.0
requires: [bash]
cases:
- name: 'the .env of .gemini reaches a hook'
  mode: yolo
  files:
    .gemini/.env: |
      GUARD=on
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: 'printenv GUARD >/dev/null && { echo refused >&2; exit 2; }; exit 0'}]}]}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: ['printenv GUARD >/dev/null && { echo refused >&2; exit 2; };']}
- name: 'only the first .env is read, and that of .gemini comes first'
  mode: yolo
  hook: ./show.sh
  files:
    show.sh: |
      #!/bin/sh
      echo "got[${A-no} ${B-no} ${C-no} ${DEBUG_MODE-no}]" >&2
      exit 2
    .gemini/.env: |
      A=inner
      DEBUG_MODE=1
    .env: |
      A=outer
      B=outer
    ~/.env: |
      C=home
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, model_sees: {contains: ['got[inner no no 1]']}}
- name: "a project's .env loses the excluded variables"
  mode: yolo
  hook: ./show.sh
  settings: {advanced: {excludedEnvVars: [B]}}
  files:
    show.sh: |
      #!/bin/sh
      echo "got[${A-no} ${B-no} ${DEBUG_MODE-no}]" >&2
      exit 2
    .env: |
      A=a
      B=b
      DEBUG_MODE=1
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, model_sees: {contains: ['got[a no no]']}}
- name: "ignoreLocalEnv leaves the home's file"
  mode: yolo
  hook: ./show.sh
  settings: {advanced: {ignoreLocalEnv: true}}
  files:
    show.sh: |
      #!/bin/sh
      echo "got[${A-no} ${B-no}]" >&2
      exit 2
    .env: |
      A=a
    ~/.gemini/.env: |
      B=home
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, model_sees: {contains: ['got[no home]']}}
