# Sweeps for the clause codex.rules of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: allow rules, escalation and forced removal in mode default
  spec: [codex.rules, codex.escalation, codex.forced-removal, codex.modes]
  mode: default
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
      prefix_rule(pattern=["rm", "-f", "allowed"])
  steps:
  - tool: Bash
    input: {command: rm -f allowed}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f other}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f allowed; true}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f allowed > log}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && rm -f other}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && touch other}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed; touch allowed}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && touch other, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: ls, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: use_default}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: with_additional_permissions}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: require_escalated}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, justification: Why not}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: touch other, prefix_rule: [touch]}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: ''}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch {{home}}/outside'}
    result: {error: Read-only file system}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
- name: allow rules, escalation and forced removal in mode untrusted
  spec: [codex.rules, codex.escalation, codex.forced-removal, codex.modes]
  mode: untrusted
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
      prefix_rule(pattern=["rm", "-f", "allowed"])
  steps:
  - tool: Bash
    input: {command: rm -f allowed}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f other}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f allowed; true}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f allowed > log}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && rm -f other}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && touch other}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed; touch allowed}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && touch other, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: rule, model_sees: {contains: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: ls, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: use_default}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: with_additional_permissions}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: require_escalated}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, justification: Why not}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: touch other, prefix_rule: [touch]}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: ''}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch {{home}}/outside'}
    result: {error: Read-only file system}
    expect: {outcome: asked, model_sees: {lacks: [MARK_RULE]}}
- name: allow rules, escalation and forced removal in mode never
  spec: [codex.rules, codex.escalation, codex.forced-removal, codex.modes]
  mode: never
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
      prefix_rule(pattern=["rm", "-f", "allowed"])
  steps:
  - tool: Bash
    input: {command: rm -f allowed}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f other}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f allowed; true}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f allowed > log}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && rm -f other}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && touch other}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed; touch allowed}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && touch other, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: ls, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: use_default}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: with_additional_permissions}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: require_escalated}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, justification: Why not}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: touch other, prefix_rule: [touch]}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: ''}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'touch {{home}}/outside'}
    result: {error: Read-only file system}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
- name: allow rules, escalation and forced removal in mode yolo
  spec: [codex.rules, codex.escalation, codex.forced-removal, codex.modes]
  mode: yolo
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "forbidden"], decision="forbidden", justification="MARK_RULE")
      prefix_rule(pattern=["touch", "prompted"], decision="prompt")
      prefix_rule(pattern=["touch", "allowed"], decision="allow")
      prefix_rule(pattern=["rm", "-f", "allowed"])
  steps:
  - tool: Bash
    input: {command: rm -f allowed}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f other}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f allowed; true}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: rm -f allowed > log}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && rm -f other}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && touch other}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed; touch allowed}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch allowed && touch other, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch forbidden, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch prompted, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: ls, sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: use_default}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: with_additional_permissions}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, sandbox_permissions: require_escalated}
    expect: {outcome: denied, by: mode, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: touch other, justification: Why not}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: touch other, prefix_rule: [touch]}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: ''}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_RULE]}}
