# Each step is a prompt, a call or a reply of the model. No call really runs; the hooks do.
# The expectations are what happens today: read them, and correct any that is not what you want.
# To add a test, write a step without `expect` and run `hookrig run --fill`.
# `hookrig run --mutate` shows what could break without any case noticing.
runtime: claude-code
strict: true
project: "."
cases:
# The handler at .claude/settings.json:5.
- name: PreToolUse guard.sh lets pass WebSearch rust release notes
  events: [PreToolUse]
  steps:
  - tool: WebSearch
    input: {query: rust release notes}
    expect: {outcome: asked, fired: [guard.sh]}
# The matcher at .claude/settings.json:5.
- name: PreToolUse guard.sh is not started for Bash ls
  events: [PreToolUse]
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {fired: []}
# The rule at .claude/settings.json:2.
- name: "the deny rule Bash(git push:*) holds"
  events: []
  steps:
  - tool: Bash
    input: {command: git push x}
    expect: {outcome: denied, by: rule}
