# Recorded twice in the interactive terminal.
runtime: gemini-cli
observed: 0.72.0
session: interactive
strict: false
cases:
- name: default mode runs a safe command, and asks about the others
  spec: [gemini.interactive]
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: sh h.sh}
  files:
    h.sh: |
      cat >/dev/null
    notes.txt: |
      x
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      fired: [h.sh]
  - tool: run_shell_command
    input: {command: cat notes.txt}
    expect:
      outcome: allowed
      fired: [h.sh]
  - tool: run_shell_command
    input: {command: touch made_a}
    expect:
      outcome: asked
      fired: [h.sh]
- name: a guard hears and denies a command in default mode
  spec: [gemini.interactive]
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: sh h.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"decision": "deny", "reason": "MARK_NO"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made_a}
    expect:
      outcome: denied
      by: hook
      fired: [h.sh]
      model_sees:
        contains: [MARK_NO]
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: denied
      by: hook
      fired: [h.sh]
      model_sees:
        contains: [MARK_NO]
- name: an ask rule asks in yolo mode
  spec: [gemini.interactive]
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "ask_user"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: touch made_a}
    expect: {outcome: asked}
- name: a rule for headless sessions only does not count
  spec: [gemini.interactive]
  mode: yolo
  files:
    ~/.gemini/policies/p.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
      interactive = false
  steps:
  - tool: run_shell_command
    input: {command: touch made_a}
    expect: {outcome: allowed}
- name: a session starts once, for two prompts
  spec: [gemini.interactive]
  settings:
    hooks:
      SessionStart:
      - hooks:
        - {type: command, command: sh start.sh}
      SessionEnd:
      - hooks:
        - {type: command, command: sh end.sh}
      AfterAgent:
      - hooks:
        - {type: command, command: sh after.sh}
  files:
    start.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "MARK_START"}}'
    end.sh: |
      cat >/dev/null
    after.sh: |
      cat >/dev/null
  steps:
  - prompt: One.
    expect:
      outcome: allowed
      fired: [start.sh]
      model_sees:
        contains: [MARK_START]
  - say: A.
    expect:
      outcome: allowed
      fired: [after.sh]
  - prompt: Two.
    expect:
      outcome: allowed
      fired: []
      model_sees:
        lacks: [MARK_START]
  - say: B.
    expect:
      outcome: allowed
      fired: [after.sh]
- name: an untrusted folder starts, without its hooks and without the user's
  spec: [gemini.interactive]
  trusted: false
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: sh h.sh}
  user_settings:
    hooks:
      BeforeTool:
      - hooks:
        - {type: command, command: sh u.sh}
  files:
    h.sh: |
      cat >/dev/null
      echo '{"decision": "deny", "reason": "no"}'
    u.sh: |
      cat >/dev/null
    notes.txt: |
      x
  steps:
  - tool: run_shell_command
    input: {command: cat notes.txt}
    expect:
      outcome: allowed
      fired: []
- name: a declined call ends the turn
  spec: [gemini.interactive]
  mode: auto_edit
  settings:
    hooks:
      AfterAgent:
      - hooks:
        - {type: command, command: sh after.sh}
  files:
    after.sh: |
      cat >/dev/null
  steps:
  - tool: run_shell_command
    input: {command: touch made_a}
    expect:
      outcome: asked
      fired: []
