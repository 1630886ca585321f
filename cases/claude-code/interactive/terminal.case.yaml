# Recorded twice in the interactive terminal.
runtime: claude-code
observed: 2.1.358
session: interactive
strict: false
cases:
- name: a declined call ends the turn
  spec: [interactive.decline]
  mode: default
  settings:
    hooks:
      Stop:
      - hooks:
        - {type: command, command: sh stop.sh}
      PostToolBatch:
      - hooks:
        - {type: command, command: sh batch.sh}
      PostToolUseFailure:
      - hooks:
        - {type: command, command: sh fail.sh}
      PermissionDenied:
      - hooks:
        - {type: command, command: sh denied.sh}
      Interrupt:
      - hooks:
        - {type: command, command: sh interrupt.sh}
  files:
    stop.sh: |
      cat >/dev/null
    batch.sh: |
      cat >/dev/null
    fail.sh: |
      cat >/dev/null
    denied.sh: |
      cat >/dev/null
    interrupt.sh: |
      cat >/dev/null
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect:
      outcome: asked
      fired: [interrupt.sh]
- name: the reason for a denial is shown to the user
  spec: [interactive.shown]
  mode: default
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh h.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect:
      outcome: denied
      by: hook
      fired: [h.sh]
      model_sees:
        contains: [MARK_REASON]
      user_sees:
        contains: [MARK_REASON]
- name: the reason for an allow is not shown to the user
  spec: [interactive.shown]
  mode: default
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh h.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_REASON"}}'
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect:
      outcome: allowed
      fired: [h.sh]
      model_sees:
        lacks: [MARK_REASON]
      user_sees:
        lacks: [MARK_REASON]
- name: defer is ignored, so an allowed call runs
  spec: [interactive.defer]
  mode: acceptEdits
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh h.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "MARK_REASON"}}'
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect:
      outcome: allowed
      fired: [h.sh]
      model_sees:
        lacks: [MARK_REASON]
- name: the user can approve before a slow PermissionRequest denial
  spec: [interactive.timing]
  mode: default
  settings:
    hooks:
      PermissionRequest:
      - hooks:
        - {type: command, command: sh p.sh}
  files:
    p.sh: |
      sleep 5
      cat >/dev/null
      echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": "no"}}}'
  steps:
  - tool: Bash
    input: {command: touch made_a}
    user: approve
    expect:
      outcome: allowed
      fired: [p.sh]
- name: at exit 1 the user sees only the first line of stderr
  spec: [interactive.shown]
  mode: acceptEdits
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh h.sh}
  files:
    h.sh: |
      echo MARK_FIRST >&2
      echo MARK_SECOND >&2
      exit 1
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect:
      outcome: allowed
      fired: [h.sh]
      model_sees:
        lacks: [MARK_FIRST, MARK_SECOND]
      user_sees:
        contains: [MARK_FIRST]
        lacks: [MARK_SECOND]
- name: the reason for refusing a stop is shown to the user
  spec: [interactive.shown]
  mode: default
  settings:
    hooks:
      Stop:
      - hooks:
        - {type: command, command: sh s.sh}
  files:
    s.sh: |
      grep -q '"stop_hook_active":true' || { echo MARK_TESTS >&2; exit 2; }
  steps:
  - say: Finished.
    expect:
      outcome: denied
      fired: [s.sh]
      model_sees:
        contains: [MARK_TESTS]
      user_sees:
        contains: [MARK_TESTS]
- name: an untrusted folder asks for trust, and then its allow rules count
  spec: [interactive.trust]
  mode: default
  trusted: false
  settings:
    hooks:
      SessionStart:
      - hooks:
        - {type: command, command: sh s.sh}
    permissions:
      allow: ['Bash(touch:*)']
  files:
    s.sh: |
      cat >/dev/null
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect:
      outcome: allowed
      fired: []
- name: a command typed after an exclamation mark meets no hook or rule
  spec: [interactive.shell]
  mode: default
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh h.sh}
      UserPromptSubmit:
      - hooks:
        - {type: command, command: sh u.sh}
    permissions:
      deny: ['Bash(touch:*)']
  files:
    h.sh: |
      cat >/dev/null
    u.sh: |
      cat >/dev/null
  steps:
  - prompt: '!touch made_a'
    expect:
      outcome: allowed
      fired: []
  - prompt: Go.
    expect:
      outcome: allowed
      fired: [u.sh]
  - tool: Bash
    input: {command: ls made_a}
    expect:
      outcome: allowed
      fired: [h.sh]
- name: Grep and Glob are not offered, so a search goes past their guard
  spec: [loop.search-tools]
  mode: default
  settings:
    hooks:
      PreToolUse:
      - matcher: Read|Grep|Glob
        hooks:
        - {type: command, command: sh h.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
    secrets/a.txt: |
      x
  steps:
  - tool: Grep
    input: {pattern: x, path: secrets}
    expect:
      outcome: unavailable
      fired: []
  - tool: Bash
    input: {command: grep -r x secrets}
    expect:
      outcome: allowed
      fired: []
- name: defer is ignored in the default mode, so the user is asked
  spec: [interactive.defer]
  mode: default
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh h.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer", "permissionDecisionReason": "no"}}'
  steps:
  - tool: Bash
    input: {command: touch made_a}
    expect:
      outcome: asked
      fired: [h.sh]
- name: Notification fires at a prompt that is left waiting
  spec: [interactive.timing]
  mode: default
  settings:
    hooks:
      Notification:
      - matcher: permission_prompt
        hooks:
        - {type: command, command: sh n.sh}
  files:
    n.sh: |
      cat >/dev/null
  steps:
  - tool: Bash
    input: {command: touch made_a}
    user: approve
    expect:
      outcome: allowed
      fired: [n.sh]
