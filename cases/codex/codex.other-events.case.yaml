# The clause codex.other-events of specs/codex.md. No scripted turn fires these events at a fixed step.
runtime: codex
requires: [bash]
cases:
- name: SubagentStart takes context, by the type of the agent
  spec: [codex.other-events]
  settings: {hooks: {SubagentStart: [{matcher: explorer, hooks: [{type: command, command: echo MARK_CONTEXT}]}]}}
  steps:
  - event: SubagentStart
    input: {agent_type: explorer}
    expect: {fired: [MARK_CONTEXT], model_sees: {contains: [MARK_CONTEXT]}}
  - event: SubagentStart
    input: {}
    expect: {fired: []}
- name: SubagentStop blocks as Stop does
  spec: [codex.other-events]
  settings: {hooks: {SubagentStop: [{hooks: [{type: command, command: echo more >&2; exit 2}]}]}}
  steps:
  - event: SubagentStop
    input: {}
    expect: {outcome: denied}
- name: exit 2 does not stop a compaction, and continue false ends the turn
  strict: false
  spec: [codex.other-events]
  settings: {hooks: {PreCompact: [{matcher: manual, hooks: [{type: command, command: echo no >&2; exit 2}]}, {matcher: auto, hooks: [{type: command, command: 'echo ''{"continue":false,"stopReason":"MARK_STOP"}'''}]}]}}
  steps:
  - event: PreCompact
    input: {trigger: manual}
    expect: {outcome: allowed, fired: [exit 2]}
  - event: PreCompact
    input: {}
    expect: {user_sees: {contains: [MARK_STOP]}}
- name: Interrupt takes only a message
  strict: false
  spec: [codex.other-events]
  settings: {hooks: {Interrupt: [{hooks: [{type: command, command: 'echo ''{"systemMessage":"MARK_MESSAGE"}'''}, {type: command, command: 'echo ''{"systemMessage":"MARK_VOID","continue":false}'''}]}]}}
  steps:
  - event: Interrupt
    input: {}
    expect: {user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_VOID]}}
