# Sweeps for the clause codex.rule-files of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: a syntax error in one rule file drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=["touch"
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: the decision deny drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=["touch", "x"], decision="deny")
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: the decision ask drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=["touch", "x"], decision="ask")
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: an empty pattern drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=[], decision="forbidden")
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: a pattern that is a string drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern="touch x", decision="forbidden")
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: an empty list of alternatives drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=["touch", []], decision="forbidden")
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: an unknown argument of a rule drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=["touch", "x"], reason="x")
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: a blank justification drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=["touch", "x"], justification=" ")
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: an example that does not match drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=["touch", "x"], match=["touch before"])
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: a counter-example that matches drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=["touch", "x"], not_match=["touch x y"])
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: an indented rule drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
        prefix_rule(pattern=["touch", "x"])
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: None for an optional argument drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      prefix_rule(pattern=["touch", "x"], justification=None)
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
- name: a byte order mark in a rule file drops the rules of every file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: "\uFEFFprefix_rule(pattern=[\"touch\", \"a\"], decision=\"forbidden\")\n"
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: allowed}
