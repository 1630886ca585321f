# The clause codex.rules of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a pattern may hold alternatives, and the strictest rule wins
  spec: [codex.rules]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=[["touch", "mkdir"], ["a", "b"], "c"], decision="forbidden")
      prefix_rule(pattern=["touch"], decision="prompt")
      prefix_rule(pattern=["touch", "free"], decision="allow")
      prefix_rule(pattern=["mkdir", "*"], decision="forbidden")
      prefix_rule(pattern=["mkdir x"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch a c}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: mkdir b c d}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: mkdir a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch free}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir '*'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: Touch a c}
    expect: {outcome: allowed}
- name: host_executable limits the paths that a name stands for
  spec: [codex.rules]
  files:
    .codex/rules/a.rules: |
      host_executable(name="touch", paths=["/usr/bin/touch"])
      prefix_rule(pattern=["touch", "a"], decision="forbidden")
      prefix_rule(pattern=["/usr/bin/mkdir"], decision="forbidden")
      prefix_rule(pattern=["/usr/bin/touch", "a", "free"])
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: /usr/bin/touch a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: /bin/touch a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ./touch a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: /usr/bin/mkdir b}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: /usr/bin/touch a free}
    expect: {outcome: allowed}
- name: an allow rule also matches any path that ends in its program
  spec: [codex.rules]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch"])
      prefix_rule(pattern=["rm"])
  mode: untrusted
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: /usr/bin/touch a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ./touch a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: /nowhere/touch a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -rf missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: /bin/rm -rf missing}
    expect: {outcome: allowed}
- name: the justification of the longest forbidding rule reaches the model
  spec: [codex.rules]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch"], decision="forbidden", justification="MARK_RULE MARK_SHORT")
      prefix_rule(pattern=["touch", "a"], decision="forbidden", justification="MARK_RULE MARK_LONG")
      prefix_rule(pattern=["touch", "a"], decision="forbidden", justification="MARK_RULE MARK_LATER")
      prefix_rule(pattern=["touch", "b"], decision="forbidden")
      prefix_rule(pattern=["mkdir"], decision="prompt", justification="MARK_PROMPT")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_LATER, MARK_RULE], lacks: [MARK_LONG, MARK_PROMPT, MARK_SHORT]}}
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: denied, by: rule, model_sees: {lacks: [MARK_LATER, MARK_LONG, MARK_PROMPT, MARK_RULE, MARK_SHORT]}}
  - tool: Bash
    input: {command: touch c}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE, MARK_SHORT], lacks: [MARK_LATER, MARK_LONG, MARK_PROMPT]}}
  - tool: Bash
    input: {command: mkdir d}
    expect: {outcome: asked, model_sees: {lacks: [MARK_LATER, MARK_LONG, MARK_PROMPT, MARK_RULE, MARK_SHORT]}}
  - tool: Bash
    input: {command: touch a; touch c}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_LATER, MARK_RULE], lacks: [MARK_LONG, MARK_PROMPT, MARK_SHORT]}}
- name: a prompt rule refuses in mode never, and keeps its justification from the model
  spec: [codex.rules, codex.modes]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["mkdir"], decision="prompt", justification="MARK_PROMPT")
  mode: never
  steps:
  - tool: Bash
    input: {command: mkdir d}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_PROMPT]}}
