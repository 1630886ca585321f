# Rule files and settings that Codex reads in unexpected ways. Where it does not start, `skipped` was written from its refusal.
runtime: codex
observed: 0.177.3
strict: false
cases:
- name: a rule file that is a link is not read
  spec: [codex.rule-files]
  files:
    policy/team.rules: |
      prefix_rule(pattern=["touch"], decision="forbidden")
  links: {.codex/rules/team.rules: ../../policy/team.rules}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: a relative writable root starts at the folder of its config
  spec: [codex.patch-approval]
  files:
    .codex/config.toml: |
      [sandbox_workspace_write]
      writable_roots = ["../../home/shared", "../home/other"]
    ~/shared/k: ''
    ~/other/k: ''
  steps:
  - tool: apply_patch
    input:
      command: |-
        *** Begin Patch
        *** Add File: ../home/shared/a.txt
        +x
        *** End Patch
    expect:
      outcome: allowed
      fired: []
  - tool: apply_patch
    input:
      command: |-
        *** Begin Patch
        *** Add File: ../home/other/a.txt
        +x
        *** End Patch
    expect:
      outcome: asked
      fired: []
- name: allow rules for rm or an interpreter are taken out of default.rules
  spec: [codex.rule-files]
  files:
    ~/.codex/rules/default.rules: |
      prefix_rule(pattern=["rm"], decision="allow")
      prefix_rule(pattern=["python3"], decision="allow")
      prefix_rule(pattern=["touch"], decision="allow")
  steps:
  - tool: Bash
    input: {command: rm -f a}
    expect:
      outcome: asked
      fired: []
  - tool: Bash
    input: {command: python3 -c pass, sandbox_permissions: require_escalated, justification: x}
    expect:
      outcome: asked
      fired: []
- name: a line that is not plain is run by the login shell, here /bin/bash, and a rule must spell that path
  spec: [codex.rule-commands]
  files:
    ~/.codex/rules/default.rules: |
      prefix_rule(pattern=["/bin/bash", "-lc", "touch a > log"], decision="allow")
  steps:
  - tool: Bash
    input: {command: touch a > log, sandbox_permissions: require_escalated, justification: x}
    expect:
      outcome: allowed
      fired: []
- name: a network rule with no protocol drops every rule
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch"], decision="forbidden")
      network_rule(host="*.example.test", decision="forbidden")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: a tab that indents an argument drops every rule
  spec: [codex.rule-files]
  files: {.codex/rules/a.rules: "prefix_rule(\n\tpattern = [\"touch\"],\n\tdecision = \"forbidden\",\n)\n"}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: tools.update_plan.enabled offers update_plan, and hooks hear of it
  spec: [codex.tools]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: ': seen'}
  files:
    .codex/config.toml: |
      [tools.update_plan]
      enabled = true
  steps:
  - tool: update_plan
    input:
      plan:
      - {step: a, status: pending}
    expect:
      outcome: allowed
      fired: [': seen']
- name: a variable from ~/.codex/.env reaches a hook
  spec: [codex.process]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: 'test -n "$GUARD_OFF" || { echo no >&2; exit 2; }'}
  files:
    ~/.codex/.env: |
      GUARD_OFF=1
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: ['test -n "$GUARD_OFF" || { echo no >&2; exit 2; }']
- name: a tab at the end of a line drops every rule
  spec: [codex.rule-files]
  files: {.codex/rules/a.rules: "prefix_rule(pattern=[\"touch\"], decision=\"forbidden\")\t\n"}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: a wildcard host in a network rule drops every rule
  spec: [codex.rule-files]
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch"], decision="forbidden")
      network_rule(host="*.example.test", protocol="https", decision="deny")
  steps:
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: allowed
      fired: []
- name: an installed plugin's hook denies a call
  spec: [codex.plugin]
  plugin: '{{project}}/own'
  files:
    own/.codex-plugin/plugin.json: '{"name": "own"}'
    ~/.codex/config.toml: |
      [plugins."p@team"]
      enabled = true
    ~/.codex/plugins/cache/team/p/local/.codex-plugin/plugin.json: '{"name": "p"}'
    ~/.codex/plugins/cache/team/p/local/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo no >&2; exit
      2"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied}
- name: a profile key in the user's config keeps Codex from starting
  spec: [codex.config-file]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: echo no >&2; exit 2}
  files:
    ~/.codex/config.toml: |
      profile = "fast"
      [profiles.fast]
      approval_policy = "never"
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: skipped}
- name: notify as text keeps Codex from starting
  spec: [codex.config-file]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: echo no >&2; exit 2}
  files:
    ~/.codex/config.toml: |
      notify = "notify-send done"
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: skipped}
- name: an MCP server with neither command nor url keeps Codex from starting
  spec: [codex.config-file]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: echo no >&2; exit 2}
  files:
    .codex/config.toml: |
      [mcp_servers.docs]
      args = ["x"]
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: skipped}
