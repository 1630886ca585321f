# A setting that has every prompt answered with a denial.
runtime: claude-code
observed: 2.1.358
session: interactive
spec: [settings.no-prompts]
cases:
- name: a call that would ask is denied, unless a hook approves it
  user_settings: {permissions: {denyInsteadOfPrompting: true}}
  hook:
    event: PermissionRequest
    command: |
      grep -q made_b && echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'; true
  steps:
  - {tool: Bash, input: {command: touch made_a}, expect: {outcome: denied, by: rule, fired: ["grep -q made_b && echo '{\"hookSpecificOutput\":"]}}
  - {tool: Bash, input: {command: touch made_b}, expect: {outcome: allowed, fired: ["grep -q made_b && echo '{\"hookSpecificOutput\":"]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: EnterPlanMode, input: {}, expect: {outcome: unavailable, fired: []}}
- name: a project cannot switch the prompts off
  settings: {permissions: {denyInsteadOfPrompting: true}}
  steps: [{tool: Bash, input: {command: touch made_a}, expect: {outcome: asked, fired: []}}]
