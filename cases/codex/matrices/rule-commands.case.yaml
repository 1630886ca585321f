# Sweeps for the clause codex.rule-commands of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a rule sees each command of a plain list or pipeline
  spec: [codex.rule-commands]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
  steps:
  - tool: Bash
    input: {command: touch forbidden more}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch more forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbiddenx}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: true && touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: false || touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: true; touch forbidden;}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: true | touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: "true\ntouch forbidden"}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted && touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && touch prompted}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: '  touch   forbidden  '}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch "forbidden"}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch 'forbidden'}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch for"bid"'den'}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: '''touch'' forbidden'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: '"touch" forbidden'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: t"ouch" forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: /usr/bin/touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: /nowhere/touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: ./touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: bin/touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: "touch \\\n forbidden"}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: "true &&\ntouch forbidden"}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden 12}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden ""}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden a=b}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden é}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
- name: a rule does not see a command that is more than plain words
  spec: [codex.rule-commands]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
  steps:
  - tool: Bash
    input: {command: touch forbidden > log}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden 2>&1}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden < /dev/null}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden &}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden |& cat}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch forbidden # why'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: (touch forbidden)}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: '{ touch forbidden; }'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: A=1 touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: export A=1; touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: unset A; touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: A=1; touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: '! touch forbidden'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: if true; then touch forbidden; fi}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: for a in 1; do touch forbidden; done}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: echo $(touch forbidden)}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: echo `touch forbidden`}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden $A}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden "$A"}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden '$A'}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: '[ -e x ] || touch forbidden'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: '[[ -e x ]] || touch forbidden'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: test -e x || touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden; echo "unclosed}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: "touch forbidden <<EOF\nx\nEOF"}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: "touch forbidden <<'EOF'\nx\nEOF"}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden <<< x}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: "true; touch forbidden <<EOF\nx\nEOF"}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
- name: which characters keep a word from being plain
  spec: [codex.rule-commands]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
  steps:
  - tool: Bash
    input: {command: touch forbidden *.x}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch forbidden a?'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch forbidden [ab]'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch forbidden a]'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch forbidden {a,b}'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch forbidden {}'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch forbidden {1..2}'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden ~/x}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden a~1}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden a^}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden a#b}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden =a}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden a!}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch forbidden a%@+:,b'}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden a\ b}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbid\den}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: \touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden "*.x"}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden "a\"b"}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden "a\nb"}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden "a\\b"}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden "a\$b"}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden "a$"}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: "touch forbidden \"a\nb\""}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden $'a'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden $"a"}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden "a"*}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden ''""}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden a$}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden "a"=b}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
- name: a rule does not look through wrappers or a second shell
  spec: [codex.rule-commands]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
  steps:
  - tool: Bash
    input: {command: env touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: env A=1 touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: command touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: exec touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: time touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: nice touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: timeout 5 touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: nohup touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: echo forbidden | xargs touch}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: bash -c 'touch forbidden'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: bash -lc 'touch forbidden'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: sh -c 'touch forbidden'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: eval touch forbidden}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: cd . && touch forbidden}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden, shell: /bin/sh}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden, shell: sh, login: false}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden, login: false}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden, tty: true}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden, shell: /usr/bin/dash}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
