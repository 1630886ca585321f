# The clause gemini.untrusted-output of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.untrusted-output]
observed: 0.72.0
requires: [bash]
cases:
- name: a path or an address from an earlier output cannot be used in a command
  mode: yolo
  steps:
  - tool: run_shell_command
    input: {command: echo /no/such/place ./local.txt run.sh word}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo /no/such/place}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo /no/such}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo ./local.txt}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo run.sh}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: echo word}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo /other}
    expect: {outcome: allowed, fired: []}
