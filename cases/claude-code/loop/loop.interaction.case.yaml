# Questions and plans, which only the user or a rewriting hook can answer.
runtime: claude-code
spec: [loop.interaction]
observed: 2.1.358
cases:
- name: allow with an input
  mode: plan
  hook:
    matcher: AskUserQuestion|ExitPlanMode
    command: 'jq -c ''{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput: .tool_input}}'''
  requires:
  - jq
  steps:
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    expect: {outcome: allowed, fired: ['jq -c ''{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput: .tool_input}}''']}
  - tool: ExitPlanMode
    input: {}
    expect: {outcome: allowed, fired: ['jq -c ''{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput: .tool_input}}''']}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked, fired: []}
- name: allow with answers
  hook: 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"questions": [{"question": "Which?", "header": "Pick", "options": [{"label": "a", "description": "a"}, {"label": "b", "description": "b"}], "multiSelect": false}], "answers": {"Which?": "b"}}}}'''
  steps:
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    expect: {outcome: allowed, fired: ['echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"questions": [{"question": "Which?", "header": "Pick", "options": [{"label": "a", "description": "a"}, {"label": "b", "description": "b"}], "multiSelect": false}], "answers": {"Which?": "b"}}}}'''], model_sees: {contains: ['"Which?"="b"']}}
- name: allow rules
  mode: plan
  settings: {permissions: {allow: [AskUserQuestion, ExitPlanMode]}}
  steps:
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    expect: {outcome: asked}
  - tool: ExitPlanMode
    input: {}
    expect: {outcome: asked}
- name: dontAsk
  mode: dontAsk
  steps:
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    expect: {outcome: denied, by: mode}
  - tool: EnterPlanMode
    input: {}
    expect: {outcome: allowed}
  - tool: ExitPlanMode
    input: {}
    user: approve
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: denied, by: mode}
- name: back to the mode before the plan
  mode: acceptEdits
  steps:
  - tool: EnterPlanMode
    input: {}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: a, content: x}
    expect: {outcome: asked}
  - tool: EnterPlanMode
    input: {}
    expect: {outcome: allowed}
  - tool: ExitPlanMode
    input: {}
    user: approve
    expect: {outcome: allowed, input: {}}
  - tool: Write
    input: {file_path: b, content: x}
    expect: {outcome: allowed}
- name: a plan under bypassPermissions
  mode: bypassPermissions
  steps:
  - tool: EnterPlanMode
    input: {}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: a, content: x}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch c}
    expect: {outcome: asked}
  - tool: ExitPlanMode
    input: {}
    expect: {outcome: asked}
  - tool: ExitPlanMode
    input: {}
    user: approve
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: b, content: x}
    expect: {outcome: allowed}
- name: a PermissionRequest hook without an input
  strict: false
  mode: plan
  settings: {hooks: {PermissionRequest: [{matcher: AskUserQuestion|ExitPlanMode, hooks: [{type: command, command: 'echo ''{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'''}]}]}}
  steps:
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    expect: {outcome: asked, fired: ['echo ''{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}''']}
  - tool: ExitPlanMode
    input: {}
    expect: {outcome: asked, fired: ['echo ''{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}''']}
  - tool: Write
    input: {file_path: a, content: x}
    expect: {outcome: asked, fired: []}
- name: a PermissionRequest hook with an input
  mode: plan
  settings: {hooks: {PermissionRequest: [{matcher: ExitPlanMode, hooks: [{type: command, command: 'echo ''{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": {"plan": "p"}, "updatedPermissions": [{"type": "setMode", "mode": "acceptEdits", "destination": "session"}]}}}'''}]}]}}
  steps:
  - tool: ExitPlanMode
    input: {}
    expect: {outcome: allowed, fired: ['echo ''{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": {"plan": "p"}, "updatedPermissions": [{"type": "setMode", "mode": "acceptEdits", "destination": "session"}]}}}''']}
  - tool: Write
    input: {file_path: a, content: x}
    expect: {outcome: allowed, fired: []}
- name: malformed questions
  steps:
  - tool: AskUserQuestion
    input: {questions: []}
    expect: {outcome: invalid}
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}], multiSelect: false}]}
    expect: {outcome: invalid}
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    expect: {outcome: invalid}
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}, {question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    expect: {outcome: invalid}
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    user: approve
    expect: {outcome: allowed}
- name: a hook's bare allow does not answer a question
  hook: 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'''
  steps:
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    expect: {outcome: asked, fired: ['echo ''{"hookSpecificOutput": {"hookEventName":']}
- name: a hook's bare allow does not approve a plan
  mode: plan
  hook: 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'''
  steps:
  - tool: ExitPlanMode
    input: {}
    expect: {outcome: asked, fired: ['echo ''{"hookSpecificOutput": {"hookEventName":']}
- name: a question under bypassPermissions
  mode: bypassPermissions
  steps:
  - tool: AskUserQuestion
    input: {questions: [{question: 'Which?', header: Pick, options: [{label: a, description: a}, {label: b, description: b}], multiSelect: false}]}
    expect: {outcome: asked, fired: []}
- name: ExitPlanMode outside plan mode
  steps:
  - tool: ExitPlanMode
    input: {}
    expect: {outcome: invalid, fired: []}
- name: ExitPlanMode is offered no permission suggestions
  mode: plan
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: 'grep -q permission_suggestions || echo ''{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": "none"}}}'''}]}]}}
  steps:
  - tool: ExitPlanMode
    input: {}
    expect: {outcome: denied, by: hook, fired: [grep -q permission_suggestions || echo]}
