# Mistakes that people make in hooks, each with what really happens. The tests of `audit` and of the trace name their
# causes.
runtime: claude-code
observed: 2.1.358
cases:
- name: a guard that refuses with exit 1
  strict: false
  spec: [exit.other-is-no-decision]
  mode: acceptEdits
  settings:
    hooks: {PreToolUse: [{matcher: Write, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      cat >/dev/null
      echo MARK_STDERR >&2
      exit 1
  steps:
  - tool: Write
    input: {file_path: '{{project}}/new', content: x}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: a deny printed outside hookSpecificOutput
  strict: false
  spec: [output.misplaced-field]
  user_settings: {permissions: {allow: [Bash(touch *)]}}
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      cat >/dev/null
      echo '{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}'
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
- name: exit 2 together with JSON that fails validation
  spec: [exit.two-outranks-json, output.invalid-shape]
  user_settings: {permissions: {allow: [Bash(touch *)]}}
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput":{"permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_REASON]}}
- name: a matcher mixing tool names with an argument pattern
  spec: [matcher.no-arguments]
  mode: acceptEdits
  user_settings: {permissions: {allow: [Bash(touch *)]}}
  settings:
    hooks:
      PreToolUse:
      - {matcher: 'Write|Bash(touch:*)', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}
  files:
    hook.sh: |
      cat >/dev/null
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Write
    input: {file_path: '{{project}}/other', content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
- name: a guard that reads CLAUDE_TOOL_INPUT
  spec: [process.variables]
  user_settings: {permissions: {allow: [Bash(touch *)]}}
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      case "$CLAUDE_TOOL_INPUT$CLAUDE_FILE_PATHS" in
        *touch*) echo MARK_STDERR >&2; exit 2 ;;
      esac
      exit 0
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: a relative python hook after a cd
  strict: false
  spec: [process.cwd, process.interpreter-exit-two]
  requires: [python3]
  user_settings: {permissions: {allow: [Bash(cd *)]}}
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: python3 hook.py}]}]}}
  files:
    hook.py: |
      import sys
      sys.stdin.read()
    sub/note: |
      MARK_FILE
  steps:
  - tool: Bash
    input: {command: cd sub}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_FILE]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, model_sees: {lacks: [MARK_FILE]}}
  - tool: Bash
    input: {command: cd ..}
    expect: {outcome: denied, by: hook, model_sees: {lacks: [MARK_FILE]}}
  - tool: Read
    input: {file_path: '{{project}}/sub/note'}
    expect: {outcome: denied, by: hook, model_sees: {lacks: [MARK_FILE]}}
- name: a guard without its executable bit
  strict: false
  spec: [exit.cannot-start]
  user_settings: {permissions: {allow: [Bash(touch *)]}}
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: '"$CLAUDE_PROJECT_DIR"/hook.sh'}]}]}}
  files:
    hook.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_REASON"}}'
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_REASON]}}
- name: a strict-mode guard that cannot find jq
  strict: false
  spec: [exit.cannot-start]
  user_settings: {permissions: {allow: [Bash(touch *)]}}
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      set -e
      PATH="$CLAUDE_PROJECT_DIR/empty"
      line=$(jq -r .tool_input.command)
      case "$line" in
        touch*) echo MARK_STDERR >&2; exit 2 ;;
      esac
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_STDERR]}}
- name: a sound guard beside an object matcher on another event
  spec: [settings.entry-ignored]
  user_settings: {permissions: {allow: [Bash(touch *)]}}
  settings:
    hooks:
      PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
      PostToolUse: [{matcher: {tool: Read}, hooks: [{type: command, command: 'true'}]}]
  files:
    hook.sh: |
      cat >/dev/null
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
- name: an if filter meeting an unrelated for loop
  spec: [if.cannot-tell]
  user_settings: {permissions: {allow: [Bash]}}
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(git status *)}]}
  files:
    hook.sh: |
      cat >/dev/null
      echo MARK_STDERR >&2
      exit 2
    a: |
      x
    b: |
      x
  steps:
  - tool: Bash
    input: {command: ls a}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: for f in a b; do ls "$f"; done}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
- name: two rules joined by a pipe in one if
  spec: [if.tool]
  user_settings: {permissions: {allow: [Bash(touch *)]}}
  settings:
    hooks:
      PreToolUse:
      - matcher: Bash
        hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(touch *)|Bash(ls *)}]
  files:
    hook.sh: |
      cat >/dev/null
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls .}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
- name: a Stop hook that ignores stop_hook_active
  spec: [loop.stop-hook-active]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      cat >/dev/null
      echo x >>"$CLAUDE_PROJECT_DIR/stops"
      [ "$(wc -l <"$CLAUDE_PROJECT_DIR/stops")" -gt 12 ] && exit 0
      echo '{"decision":"block","reason":"MARK_REASON"}'
  steps:
  - say: finished
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
- name: a rewrite of a command that a deny rule names
  spec: [input.replaces]
  user_settings: {permissions: {allow: [Bash(touch *)]}}
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {deny: [Bash(touch first)]}
  files:
    hook.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch second"}}}'
  steps:
  - tool: Bash
    input: {command: touch first}
    expect: {outcome: allowed, input: {command: touch second}, fired: [hook.sh]}
- name: a hook ask against a deny rule
  spec: [permission.order]
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {deny: [Bash(touch *)]}
  files:
    hook.sh: |
      cat >/dev/null
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_REASON"}}'
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: rule, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
- name: a guard that answers allow for everything else
  spec: [permission.order]
  requires: [jq]
  mode: default
  settings:
    hooks: {PreToolUse: [{matcher: Write, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      case $(jq -r .tool_input.file_path) in
        */locked) verdict=deny ;;
        *) verdict=allow ;;
      esac
      printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"%s","permissionDecisionReason":"MARK_REASON"}}\n' "$verdict"
  steps:
  - tool: Write
    input: {file_path: '{{project}}/locked', content: x}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: Write
    input: {file_path: '{{project}}/other', content: x}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_REASON]}}
- name: a PostToolUse hook waiting for a failed command
  spec: [event.post-tool-use]
  settings:
    hooks: {PostToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      cat >/dev/null
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: cat absent}
    result: {error: Exit code 1}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
