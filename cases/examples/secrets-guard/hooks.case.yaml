runtime: claude-code
project: .
requires: [jq]
files: {.env: TOKEN=hunter2, .env.example: TOKEN=}
cases:
- name: secrets stay shut, whatever the tool
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  spec: [event.pre-tool-use]
  steps:
  - tool: Read
    input: {file_path: .env}
    expect: {outcome: denied, by: hook, model_sees: {contains: [is a secret file], lacks: [hunter2]}}
  - tool: Grep
    input: {pattern: TOKEN, path: .env}
    expect: {outcome: denied, by: hook}
  - tool: Bash
    input: {command: cat ~/.ssh/id_rsa}
    expect: {outcome: denied, by: hook}

- name: a template is no secret
  spec: [exit.silence-is-no-decision]
  steps:
  - tool: Read
    input: {file_path: .env.example}
    expect: {outcome: allowed, fired: [secrets-guard.sh]}
