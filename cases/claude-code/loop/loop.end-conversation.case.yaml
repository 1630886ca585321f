# The clause loop.end-conversation of specs/loop.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [loop.end-conversation]
cases:
- name: no hook hears of EndConversation
  tools: [Bash, EndConversation]
  hook: exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, fired: [exit 2]}
  - tool: EndConversation
    input: {}
    expect: {fired: []}
