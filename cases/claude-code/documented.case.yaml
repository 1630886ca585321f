# Events and tools that a scripted headless session cannot produce. These expectations follow the published reference.
runtime: claude-code
cases:
- name: Setup adds context and cannot block
  spec: [event.setup]
  hook:
    event: Setup
    matcher: init
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "Setup", "additionalContext": "MARK_CONTEXT"}}'; exit 2
  steps:
  - event: Setup
    input: {trigger: init}
    expect: {outcome: allowed, model_sees: {contains: [MARK_CONTEXT]}}
  - event: Setup
    input: {trigger: maintenance}
    expect: {outcome: allowed, fired: []}

- name: Setup does not pass on plain text
  spec: [event.setup]
  hook:
    event: Setup
    command: |
      echo MARK_STDOUT
  steps:
  - event: Setup
    expect: {model_sees: {lacks: [MARK_STDOUT]}}

- name: PermissionDenied can only invite a retry
  spec: [event.permission-denied]
  hook:
    event: PermissionDenied
    matcher: Bash
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PermissionDenied", "retry": true}}'; exit 2
  steps:
  - event: PermissionDenied
    input: {tool_name: Bash}
    expect: {outcome: allowed, model_sees: {contains: [retried]}}
  - event: PermissionDenied
    input: {tool_name: Write}
    expect: {outcome: allowed, fired: []}

- name: Notification cannot block
  spec: [event.notification]
  hook:
    event: Notification
    matcher: idle_prompt
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: Notification
    input: {notification_type: idle_prompt}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: Notification
    input: {notification_type: auth_success}
    expect: {outcome: allowed, fired: []}

- name: StopFailure cannot block
  spec: [event.stop-failure]
  hook:
    event: StopFailure
    matcher: rate_limit
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: StopFailure
    input: {error: rate_limit}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: StopFailure
    input: {error: overloaded}
    expect: {outcome: allowed, fired: []}

- name: PostCompact cannot block
  spec: [event.post-compact]
  hook:
    event: PostCompact
    matcher: auto
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: PostCompact
    input: {trigger: auto}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: PostCompact
    input: {trigger: manual}
    expect: {outcome: allowed, fired: []}

- name: SessionEnd cannot block
  spec: [event.session-end]
  hook:
    event: SessionEnd
    matcher: logout
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: SessionEnd
    input: {reason: logout}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: SessionEnd
    input: {reason: clear}
    expect: {outcome: allowed, fired: []}

- name: WorktreeRemove cannot block
  spec: [event.worktree-remove]
  hook:
    event: WorktreeRemove
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: WorktreeRemove
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}

- name: FileChanged matches a base name and cannot block
  spec: [event.file-changed]
  hook:
    event: FileChanged
    matcher: .envrc|.env
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: FileChanged
    input: {file_path: '{{project}}/.envrc'}
    expect: {outcome: allowed, fired: [exit 2], model_sees: {lacks: [MARK_STDERR]}}
  - event: FileChanged
    input: {file_path: '{{project}}/.envrc/notes'}
    expect: {outcome: allowed, fired: []}

- name: TaskCreated blocks on exit 2
  spec: [event.task-created]
  hook:
    event: TaskCreated
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: TaskCreated
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_STDERR]}}

- name: TaskCreated blocks on a decision
  spec: [event.task-created]
  hook:
    event: TaskCreated
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: TaskCreated
    expect: {outcome: denied, model_sees: {contains: [MARK_REASON]}}

- name: TaskCompleted blocks on exit 2
  spec: [event.task-completed]
  hook:
    event: TaskCompleted
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: TaskCompleted
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_STDERR]}}

- name: TaskCompleted does not read a decision
  spec: [event.task-completed]
  hook:
    event: TaskCompleted
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: TaskCompleted
    expect: {outcome: allowed}

- name: TeammateIdle blocks on exit 2
  spec: [event.teammate-idle]
  hook:
    event: TeammateIdle
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: TeammateIdle
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_STDERR]}}

- name: TeammateIdle does not read a decision
  spec: [event.teammate-idle]
  hook:
    event: TeammateIdle
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: TeammateIdle
    expect: {outcome: allowed}

- name: ConfigChange blocks all but managed policy
  spec: [event.config-change]
  hook:
    event: ConfigChange
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: ConfigChange
    input: {source: project_settings}
    expect: {outcome: denied, user_sees: {lacks: [MARK_REASON]}}
  - event: ConfigChange
    input: {source: policy_settings}
    expect: {outcome: allowed}

- name: DirectoryAdded speaks to the model
  spec: [event.directory-added]
  hook:
    event: DirectoryAdded
    command: |
      echo '{"systemMessage": "MARK_SYSTEM"}'; exit 2
  steps:
  - event: DirectoryAdded
    input: {source: slash_command}
    expect: {outcome: allowed, model_sees: {contains: [MARK_SYSTEM]}}
  - event: DirectoryAdded
    input: {source: register_repo_root}
    expect: {model_sees: {lacks: [MARK_SYSTEM]}}

- name: WorktreeCreate needs a path and exit 0
  spec: [event.worktree-create]
  hook:
    event: WorktreeCreate
    command: |
      case $(cat) in *sound*) pwd ;; *failing*) pwd; exit 1 ;; esac
  steps:
  - event: WorktreeCreate
    input: {name: sound}
    expect: {outcome: allowed}
  - event: WorktreeCreate
    input: {name: failing}
    expect: {outcome: denied}
  - event: WorktreeCreate
    input: {name: silent}
    expect: {outcome: denied}

- name: PreCompact blocks on exit 2
  spec: [event.pre-compact]
  hook:
    event: PreCompact
    matcher: manual
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: PreCompact
    input: {trigger: manual}
    expect: {outcome: denied, user_sees: {contains: [MARK_STDERR]}}
  - event: PreCompact
    input: {trigger: auto}
    expect: {outcome: allowed, fired: []}

- name: PreCompact blocks on a decision
  spec: [event.pre-compact]
  hook:
    event: PreCompact
    command: |
      echo '{"decision": "block", "reason": "MARK_REASON"}'
  steps:
  - event: PreCompact
    expect: {outcome: denied}

- name: Elicitation is answered by its action
  spec: [event.elicitation]
  hook:
    event: Elicitation
    command: |
      grep -q password && action=decline; printf '{"hookSpecificOutput": {"hookEventName": "Elicitation", "action": "%s"}}' "${action:-accept}"
  steps:
  - event: Elicitation
    input: {message: Give a password}
    expect: {outcome: denied}
  - event: Elicitation
    input: {message: Give a name}
    expect: {outcome: allowed, verdict: allow}

- name: ElicitationResult blocks on exit 2
  spec: [event.elicitation]
  hook:
    event: ElicitationResult
    matcher: notes
    command: |
      echo MARK_STDERR >&2; exit 2
  steps:
  - event: ElicitationResult
    input: {mcp_server_name: notes}
    expect: {outcome: denied}
  - event: ElicitationResult
    input: {mcp_server_name: other}
    expect: {outcome: allowed, fired: []}

- name: PreModelSwitch refuses on a decision
  spec: [event.newer]
  hook:
    event: PreModelSwitch
    command: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreModelSwitch", "permissionDecision": "deny"}}'
  steps:
  - event: PreModelSwitch
    expect: {outcome: denied}

- name: no hook hears of EndConversation
  spec: [loop.end-conversation]
  tools: [Bash, EndConversation]
  hook: exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, fired: [exit 2]}
  - tool: EndConversation
    input: {}
    expect: {fired: []}
- name: managed settings outlast the other scopes
  spec: [settings.managed]
  managed_settings:
    permissions: {deny: [Bash(make *)]}
    hooks: {PreToolUse: [{matcher: Read, hooks: [{type: command, command: exit 2}]}]}
  settings: {disableAllHooks: true, permissions: {allow: [Bash(make *)]}}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: denied, by: hook}}
- name: managed settings can shut the other scopes out
  spec: [settings.managed]
  managed_settings: {allowManagedHooksOnly: true, allowManagedPermissionRulesOnly: true}
  settings:
    permissions: {allow: [Bash(make *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2}]}]}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: asked, fired: []}}
- name: in auto mode, rules decide before the classifier
  spec: [mode.auto]
  mode: auto
  settings: {permissions: {deny: [Bash(make deploy)], ask: [Bash(make release)]}}
  steps:
  - {tool: Bash, input: {command: make deploy}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make release}, expect: {outcome: asked}}
- name: a prompt handler with no scripted answer leaves other hooks their say
  spec: [handler.not-simulated]
  settings: {hooks: {PreToolUse: [{hooks: [{type: prompt, prompt: 'Is this safe?'}, {type: command, command: exit 2}]}]}}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook}}
