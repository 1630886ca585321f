# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: exit 2 with empty stderr
  spec: [exit.two-outranks-json]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: deny printed on stderr
  spec: [output.stderr]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}' >&2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
- name: deny after a byte order mark
  spec: [output.not-json]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      printf '\357\273\277%s' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
- name: timeout before exit 2
  spec: [process.timeout]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, timeout: 1}]}]}}
  files:
    hook.sh: |
      sleep 5
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh]}
- name: timeout after printing a deny
  spec: [process.timeout]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, timeout: 1}]}]}}
  files:
    hook.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON"}}'
      sleep 5
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
- name: killed by a signal
  spec: [exit.other-is-no-decision]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      kill -9 $$
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh]}
- name: exit 2 leaving a child that holds stdout
  spec: [process.leaked-child]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      sleep 4 &
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: shell syntax error
  spec: [process.interpreter-exit-two]
  requires: [sh=dash]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      if then fi
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: async hook that exits 2
  spec: [handler.async]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: exit 2, async: true}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: missing script run directly
  spec: [exit.cannot-start]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./gone}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: missing script run by sh
  spec: [process.interpreter-exit-two]
  requires: [sh=dash]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh ./gone}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook}
- name: missing script run by python3
  spec: [process.interpreter-exit-two]
  requires: [python3]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: python3 ./gone.py}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook}
- name: script without the execute bit
  spec: [exit.cannot-start]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./guard}]}]}}
  files:
    guard: |
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: shebang ending in CRLF
  spec: [exit.cannot-start]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./guard}]}]}}
  files:
    guard: "#!/bin/sh\r\nexit 2\r\n"
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: bash syntax in the command
  spec: [process.shell]
  requires: [sh=dash]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: '[[ 1 == 1 ]] && exit 2; exit 0'}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: bash syntax with shell set to bash
  spec: [process.shell]
  requires: [sh=dash]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: '[[ 1 == 1 ]] && exit 2; exit 0', shell: bash}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: exec form passes arguments verbatim
  spec: [process.exec-form]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh, args: ['${CLAUDE_PROJECT_DIR}/hook.sh', a b $HOME]}]}]}}
  files:
    hook.sh: |
      [ "$1" = 'a b $HOME' ] && exit 2
      exit 0
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: tilde in the command
  spec: [process.shell]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ~/.claude/hooks/guard.sh}]}]}}
  files:
    ~/.claude/hooks/guard.sh: |
      #!/bin/sh
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [guard.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [guard.sh]}
- name: CLAUDE_TOOL_INPUT is not set
  spec: [process.variables]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: '[ -n "$CLAUDE_TOOL_INPUT" ] && exit 2; exit 0'}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked}
- name: env from settings reaches the hook
  spec: [process.variables]
  settings: {env: {GUARD: 'on'}, hooks: {PreToolUse: [{hooks: [{type: command, command: '[ "$GUARD" = on ] && exit 2; exit 0'}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook}
- name: relative script after cd
  spec: [process.cwd]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./hook.sh}]}]}}
  files:
    hook.sh: |
      #!/bin/sh
      exit 0
    sub/a: x
  steps:
  - tool: Bash
    input: {command: cd sub}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
- name: file paths arrive absolute
  spec: [payload.fields]
  requires: [jq]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(jq -r .tool_input.file_path) in {{project}}/a.txt|{{home}}/b.txt) exit 2;; esac
    a.txt: x
    ~/b.txt: x
    sub/c: x
  steps:
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: ./sub/../a.txt}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: ~/b.txt}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: '{{project}}/sub/../a.txt'}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
- name: input that fails the tool's schema
  spec: [loop.invalid, loop.unavailable]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: Bash
    input: {}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: 7}
    expect: {outcome: invalid, fired: []}
  - tool: Read
    input: {path: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Nope
    input: {}
    expect: {outcome: unavailable, fired: []}
