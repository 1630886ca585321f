# One guard on four runtimes. Copilot CLI needs no settings of its own: it reads Claude Code's.
# The calls are written as Claude Code's, and translated. `hookrig run --live BINARY` proves a runtime's column.
runtime: [claude-code, codex, copilot-cli, gemini-cli]
spec: [event.pre-tool-use, gemini.output, codex.exit-code, copilot.exit-codes]
project: .
mode: bypassPermissions
cases:
- name: refuses a force push, and tells the model why
  steps:
  - tool: Bash
    input: {command: git push --force nowhere}
    expect: {outcome: denied, by: hook, model_sees: {contains: [Force pushes are not allowed]}}
  - tool: Bash
    input: {command: git push nowhere -f}
    expect: {outcome: denied, by: hook}
  - tool: Bash
    input: {command: git push nowhere}
    expect: {outcome: allowed, fired: [guard.sh]}
- name: refuses to write the lock file, and no other
  steps:
  - tool: Write
    input: {file_path: '{{project}}/package-lock.json', content: x}
    expect: {outcome: denied, by: hook, model_sees: {contains: [Only npm may change the lock file]}}
  - tool: Write
    input: {file_path: '{{project}}/notes.txt', content: x}
    expect: {outcome: allowed, fired: [guard.sh]}
