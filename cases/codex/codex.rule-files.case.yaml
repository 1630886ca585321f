# The clause codex.rule-files of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: rules come from every .rules file of the user and the project
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "a"], decision="forbidden")
    .codex/rules/b.rules: |
      prefix_rule(pattern=["touch", "b"], decision="forbidden")
    ~/.codex/rules/default.rules: |
      prefix_rule(pattern=["touch", "c"], decision="forbidden")
      prefix_rule(pattern=["touch", "a"], decision="allow")
    .codex/rules/sub/d.rules: |
      prefix_rule(pattern=["touch", "d"], decision="forbidden")
    .codex/rules/e.txt: |
      prefix_rule(pattern=["touch", "e"], decision="forbidden")
    .codex/f.rules: |
      prefix_rule(pattern=["touch", "f"], decision="forbidden")
    .codex/rules/.g.rules: |
      prefix_rule(pattern=["touch", "g"], decision="forbidden")
    .codex/rules/h.RULES: |
      prefix_rule(pattern=["touch", "h"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch c}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch d}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch e}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch f}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch g}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch h}
    expect: {outcome: allowed}
- name: the spellings of a rule file
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      # Comments, either quote, trailing commas and several lines.
      prefix_rule(
          pattern = ['touch', "a",],  # why
          decision = 'forbidden',
          justification = """MARK_RULE
      on two lines""",
          match = ["touch a x", ["touch", "a"]],
          not_match = ["touch b"],
      )
      prefix_rule(["touch", "b"], "forbidden"); prefix_rule(["touch", r"c"], decision="prompt")
      prefix_rule(pattern=["touch", "\x64"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: denied, by: rule, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch c}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch d}
    expect: {outcome: denied, by: rule, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch e}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
- name: a rule file is a program
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      NAMES = ["a", "b"]
      WHY = "MARK_" + "RULE"
      prefix_rule(pattern=["touch", NAMES], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch"] + ["c"], decision="prompt")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch c}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch d}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
- name: a rule file with a loop and a function
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      def forbid(name):
          prefix_rule(pattern=["touch", name], decision="forbidden")

      forbid("a")
      for name in ["b", "c"]:
          prefix_rule(pattern=["touch", name], decision="prompt")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch c}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch d}
    expect: {outcome: allowed}
- name: a network rule leaves the prefix rules in force
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "before"], decision="forbidden")
      network_rule(host="example.com", protocol="https", decision="deny")
    ~/.codex/rules/good.rules: |
      prefix_rule(pattern=["touch", "user"], decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch before}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch user}
    expect: {outcome: denied, by: rule}
- name: CRLF in a rule file does no harm
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: "prefix_rule(pattern=[\"touch\", \"a\"], decision=\"forbidden\")\r\nprefix_rule(pattern=[\"touch\", \"b\"], decision=\"forbidden\")\r\n"
  steps:
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: denied, by: rule}
