# The clause mode.bypass of specs/permissions.md.
runtime: claude-code
spec: [mode.bypass]
observed: 2.1.358
cases:
- name: bypassPermissions switched off
  mode: bypassPermissions
  settings: {permissions: {disableBypassPermissionsMode: disable}}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
