# The built-in commands that fire events.
runtime: claude-code
spec: [event.pre-compact, event.post-compact, event.session-end, loop.local-command]
observed: 2.1.358
cases:
- name: compact
  settings:
    hooks:
      PreCompact:
      - {hooks: [{type: command, command: true before}]}
      UserPromptSubmit:
      - {hooks: [{type: command, command: true prompt}]}
      PostCompact:
      - {hooks: [{type: command, command: true after}]}
      SessionStart:
      - {matcher: compact|clear, hooks: [{type: command, command: echo FRESH}]}
      SessionEnd:
      - {hooks: [{type: command, command: true end}]}
      InstructionsLoaded:
      - {hooks: [{type: command, command: true loaded}]}
      Stop:
      - {hooks: [{type: command, command: true stop}]}
  steps:
  - prompt: Hello
    expect: {outcome: allowed, fired: [true prompt]}
  - say: Hi.
    expect: {outcome: allowed, fired: [true stop]}
  - prompt: /compact keep it short
    expect: {outcome: allowed, fired: [true before, true after, echo FRESH]}
  - prompt: Next
    expect: {outcome: allowed, fired: [true prompt], model_sees: {contains: [FRESH]}}
  - say: Done.
    expect: {outcome: allowed, fired: [true stop]}
- name: a hook refuses compaction
  settings:
    hooks:
      PreCompact:
      - {hooks: [{type: command, command: echo refused >&2; exit 2}]}
      UserPromptSubmit:
      - {hooks: [{type: command, command: true prompt}]}
      PostCompact:
      - {hooks: [{type: command, command: true after}]}
      SessionStart:
      - {matcher: compact|clear, hooks: [{type: command, command: echo FRESH}]}
      SessionEnd:
      - {hooks: [{type: command, command: true end}]}
      SubagentStop:
      - {hooks: [{type: command, command: true substop}]}
      InstructionsLoaded:
      - {hooks: [{type: command, command: true loaded}]}
      Stop:
      - {hooks: [{type: command, command: true stop}]}
  steps:
  - prompt: Hello
    expect: {outcome: allowed, fired: [true prompt]}
  - say: Hi.
    expect: {outcome: allowed, fired: [true stop]}
  - prompt: /compact
    expect: {outcome: denied, fired: [echo refused >&2; exit 2]}
  - prompt: Next
    expect: {outcome: allowed, fired: [true prompt], model_sees: {lacks: [FRESH]}}
  - say: Done.
    expect: {outcome: allowed, fired: [true stop]}
- name: nothing to compact
  settings:
    hooks:
      PreCompact:
      - {hooks: [{type: command, command: true before}]}
      UserPromptSubmit:
      - {hooks: [{type: command, command: true prompt}]}
      PostCompact:
      - {hooks: [{type: command, command: true after}]}
      SessionStart:
      - {matcher: compact|clear, hooks: [{type: command, command: echo FRESH}]}
      SessionEnd:
      - {hooks: [{type: command, command: true end}]}
      SubagentStop:
      - {hooks: [{type: command, command: true substop}]}
      InstructionsLoaded:
      - {hooks: [{type: command, command: true loaded}]}
      Stop:
      - {hooks: [{type: command, command: true stop}]}
  steps:
  - prompt: /compact
    expect: {outcome: denied, fired: []}
  - prompt: Next
    expect: {outcome: allowed, fired: [true prompt], model_sees: {lacks: [FRESH]}}
  - say: Done.
    expect: {outcome: allowed, fired: [true stop]}
- name: clear
  settings:
    hooks:
      UserPromptSubmit:
      - {hooks: [{type: command, command: true prompt}]}
      PostCompact:
      - {hooks: [{type: command, command: true after}]}
      SessionStart:
      - {matcher: compact|clear, hooks: [{type: command, command: echo FRESH}]}
      SessionEnd:
      - {hooks: [{type: command, command: true end}]}
      SubagentStop:
      - {hooks: [{type: command, command: true substop}]}
      InstructionsLoaded:
      - {hooks: [{type: command, command: true loaded}]}
      Stop:
      - {hooks: [{type: command, command: true stop}]}
  files:
    .claude/skills/care/SKILL.md: |
      ---
      description: "Helps"
      hooks: {"PreToolUse": [{"hooks": [{"type": "command", "command": "true skill"}]}]}
      ---
      Body.
  steps:
  - prompt: /care
    expect: {outcome: allowed, fired: [true prompt]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [true skill]}
  - say: Hi.
    expect: {outcome: allowed, fired: [true stop]}
  - prompt: /clear
    expect: {outcome: denied, fired: [echo FRESH, true end]}
  - prompt: Next
    expect: {outcome: allowed, fired: [true prompt], model_sees: {contains: [FRESH]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - say: Done.
    expect: {outcome: allowed, fired: [true stop]}
- name: compact by prompt
  strict: false
  settings: {hooks: {PreCompact: [{hooks: [{type: command, command: 'jq -n ''{hookSpecificOutput: {hookEventName: "PreCompact", additionalContext: "KEEP_THIS"}}'''}]}]}}
  steps:
  - prompt: hello
    expect: {outcome: allowed, fired: []}
  - say: hi
    expect: {outcome: allowed, fired: []}
  - prompt: /compact
    expect: {fired: [KEEP_THIS]}
