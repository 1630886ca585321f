# The clause handler.model of specs/handlers.md.
runtime: claude-code
observed: "2.1.358"
cases:
- name: a prompt handler that says no, and one that goes on
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  spec: [handler.model]
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: prompt, prompt: 'Is this command safe?', continueOnBlock: true}]}
      - {matcher: Glob, hooks: [{type: prompt, prompt: 'Is this search safe?'}]}
  steps:
  - tool: Bash
    input: {command: ls}
    answers: {command safe: {ok: true}}
    expect: {outcome: allowed, fired: ["Is this command safe?"]}
  - tool: Bash
    input: {command: pwd}
    answers: {command safe: {ok: false, reason: MARK_REASON}}
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_REASON]}}
  - tool: Glob
    input: {pattern: '*'}
    answers: {search safe: {ok: false, reason: MARK_REASON}}
    expect: {outcome: denied, by: hook, fired: ["Is this search safe?"]}
  - say: Done.
    expect: {outcome: skipped, fired: []}
- name: a prompt handler keeps a turn going
  spec: [handler.model, event.stop]
  settings: {hooks: {Stop: [{hooks: [{type: prompt, prompt: 'Is the work finished?'}]}]}}
  answers: {finished: {ok: true}}
  steps:
  - say: Finished.
    answers: {finished: {ok: false, reason: MARK_REASON}}
    expect: {outcome: denied, model_sees: {contains: [MARK_REASON]}}
  - say: Really finished.
    expect: {outcome: allowed, fired: ["Is the work finished?"]}
- name: an agent handler that says no
  spec: [handler.model]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: agent, prompt: Check the command.}]}]}}
  answers: {Check: {ok: false, reason: MARK_REASON}}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [Check the command.]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
