# The clause gemini.redaction of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.redaction]
observed: 0.72.0
requires: [bash]
cases:
- name: 'redaction keeps a secret variable from a hook'
  mode: yolo
  env:
    MY_TOKEN: made-up
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: 'printenv MY_TOKEN >/dev/null && { echo refused >&2; exit 2; }; exit 0'}]}]}, security: {environmentVariableRedaction: {enabled: true}}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: ['printenv MY_TOKEN >/dev/null && { echo refused >&2; exit 2;']}
- name: 'redaction goes by name, by value and by the two lists'
  mode: yolo
  hook: ./show.sh
  env:
    MY_TOKEN: a
    OK_TOKEN: a
    MONKEY: a
    LISTED: a
    REMOTE: 'https://user:word@localhost/'
    PLAIN: a
    DATABASE_URL: a
    GEMINI_CLI_KEY: a
  settings: {security: {environmentVariableRedaction: {enabled: true, allowed: [ok_token], blocked: [LISTED]}}}
  files:
    show.sh: |
      #!/bin/sh
      echo "got[${MY_TOKEN-no} ${OK_TOKEN-no} ${MONKEY-no} ${LISTED-no} ${REMOTE-no} ${PLAIN-no} ${DATABASE_URL-no} ${GEMINI_CLI_KEY-no}]" >&2
      exit 2
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, model_sees: {contains: ['got[no a no no no a no a]']}}
- name: on GitHub a hook gets only a few variables
  mode: yolo
  hook: ./show.sh
  env: {GITHUB_SHA: a, PLAIN: a, ISSUE_TITLE: a}
  files:
    show.sh: |
      #!/bin/sh
      echo "got[${GITHUB_SHA-no} ${PLAIN-no} ${ISSUE_TITLE-no}]" >&2
      exit 2
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, model_sees: {contains: ['got[no no a]']}}
