# The clause codex.rule-commands of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a rule on the shell itself sees the commands that are not plain
  spec: [codex.rule-commands]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["bash", "-lc"], decision="prompt")
      prefix_rule(pattern=["sh"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch a > log}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -lc true}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sh -c true}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ''}
    expect: {outcome: asked}
