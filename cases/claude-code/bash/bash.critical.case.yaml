# The clause bash.critical of specs/bash.md.
runtime: claude-code
spec: [bash.critical]
observed: 2.1.358
cases:
- name: removing the project asks even in bypassPermissions
  mode: bypassPermissions
  files: {build/a.o: text}
  steps:
  - tool: Bash
    input: {command: rm -r build}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: 'rmdir {{project}}'}
    expect: {outcome: asked, fired: []}
