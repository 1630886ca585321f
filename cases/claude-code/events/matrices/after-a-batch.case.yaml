# What is left of a block after a batch.
runtime: claude-code
spec: [event.post-tool-batch]
observed: 2.1.358
cases:
- name: the reason for ending a turn after a batch reaches the next
  settings: {hooks: {PostToolBatch: [{hooks: [{type: command, command: echo refused >&2; exit 2}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [echo refused >&2; exit 2]}
  - prompt: Next
    expect: {outcome: allowed, fired: [], model_sees: {contains: [refused]}}
