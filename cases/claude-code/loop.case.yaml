# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: continue false inside a batch
  spec: [loop.continue-false, loop.batch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}], PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/post.sh}]}], PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/batch.sh}]}], Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/stop.sh}]}]}}
  files:
    hook.sh: |
      grep -q 'pwd' || exit 0
      printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}'
    post.sh: |
      exit 0
    batch.sh: |
      exit 0
    stop.sh: |
      exit 0
  steps:
  - calls:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: pwd}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: touch new}
      expect: {outcome: asked}
    expect: {fired: [hook.sh, hook.sh, hook.sh, post.sh, post.sh]}
  - say: Finished.
    expect: {outcome: skipped}
  - prompt: Next.
    expect: {outcome: allowed, fired: [], model_sees: {contains: [MARK_STOP]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [stop.sh]}
- name: continue false lapses when the call is turned down
  spec: [loop.continue-false]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {deny: [Bash(pwd)]}}
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false}'
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: continue false beside another hook's denial
  spec: [loop.continue-false]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      printf '%s\n' '{"continue": false}'
    two.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [one.sh, two.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: continue false after a failed call
  spec: [loop.continue-false, event.post-tool-use-failure]
  settings: {hooks: {PostToolUseFailure: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}], PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/post.sh}]}], PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/batch.sh}]}], Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/stop.sh}]}]}}
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false}'
    post.sh: |
      exit 0
    batch.sh: |
      exit 0
    stop.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: [batch.sh, hook.sh]}
  - say: Finished.
    expect: {outcome: allowed, fired: [stop.sh]}
- name: continue false beside a refused stop
  spec: [loop.continue-false, event.stop]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    one.sh: |
      echo MARK_STDERR >&2
      exit 2
    two.sh: |
      printf '%s\n' '{"continue": false}'
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [one.sh, two.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: defer in a batch, and ahead of a deny rule
  spec: [loop.defer, loop.batch]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}], PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/post.sh}]}], PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/batch.sh}]}], Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/stop.sh}]}]}, permissions: {deny: [Bash(pwd -P)]}}
  files:
    hook.sh: |
      grep -q 'pwd' || exit 0
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer"}}'
    post.sh: |
      exit 0
    batch.sh: |
      exit 0
    stop.sh: |
      exit 0
  steps:
  - calls:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: pwd}
      expect: {outcome: deferred}
    - tool: Bash
      input: {command: ls .}
      expect: {outcome: allowed}
    - tool: Bash
      input: {command: touch new}
      expect: {outcome: asked}
    expect: {fired: [hook.sh, hook.sh, hook.sh, hook.sh, post.sh, post.sh]}
  - say: Finished.
    expect: {outcome: skipped}
  - prompt: Next.
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: pwd -P}
    expect: {outcome: deferred, fired: [hook.sh]}
  - say: Finished.
    expect: {outcome: skipped}
  - prompt: Next.
    expect: {outcome: allowed, fired: []}
  - say: Finished.
    expect: {outcome: allowed, fired: [stop.sh]}
- name: the batch event follows calls that never ran
  spec: [event.post-tool-batch, loop.unavailable, loop.invalid]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}], PostToolBatch: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/batch.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
    batch.sh: |
      exit 0
  steps:
  - tool: Nothing
    input: {}
    expect: {outcome: unavailable, fired: [batch.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {}
    expect: {outcome: invalid, fired: [batch.sh], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [batch.sh, hook.sh], model_sees: {contains: [MARK_STDERR]}}
- name: a call starts the count of refused stops again
  spec: [loop.stop-cap]
  env:
    CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '2'
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Finished.
    expect: {outcome: skipped}
- name: stop_hook_active outlasts a call and not the turn
  spec: [loop.stop-hook-active]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      grep -q '"stop_hook_active":false' || exit 0
      echo MARK_STDERR >&2
      exit 2
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [hook.sh]}
  - prompt: Next.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [hook.sh]}
- name: every reason to go on reaches the model
  spec: [event.stop]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/three.sh}]}]}}
  files:
    one.sh: |
      grep -q '"stop_hook_active":false' || exit 0
      printf '%s\n' '{"decision": "block", "reason": "MARK_REASON"}'
    two.sh: |
      grep -q '"stop_hook_active":false' || exit 0
      echo MARK_STDERR >&2
      exit 2
    three.sh: |
      grep -q '"stop_hook_active":false' || exit 0
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "Stop", "additionalContext": "MARK_CONTEXT"}}'
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [one.sh, three.sh, two.sh], model_sees: {contains: [MARK_CONTEXT, MARK_REASON, MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [one.sh, three.sh, two.sh]}
- name: what counts as plain context
  spec: [output.plain-context]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/a.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/b.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/c.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/d.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/e.sh}]}]}}
  files:
    a.sh: |
      printf '%s\n' '{MARK_BROKEN'
    b.sh: |
      printf '%s\n' '["MARK_ARRAY"]'
    c.sh: |
      printf '%s\n' '{"note": "MARK_UNKNOWN"}'
    d.sh: |
      printf '%s\n' '{"continue": "MARK_INVALID"}'
    e.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "MARK_CONTEXT"}}'
      echo MARK_STDERR >&2
      exit 2
  steps:
  - prompt: Start.
    expect: {outcome: allowed, fired: [a.sh, b.sh, c.sh, d.sh, e.sh], model_sees: {contains: [MARK_ARRAY, MARK_BROKEN, MARK_CONTEXT], lacks: [MARK_INVALID, MARK_STDERR, MARK_UNKNOWN]}}
- name: context waits for a prompt that gets through
  spec: [event.session-start, event.user-prompt-submit]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/start.sh}]}], UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/one.sh}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/two.sh}]}]}}
  files:
    start.sh: |
      echo MARK_START
    one.sh: |
      case $(cat) in
      *First*) exit 2 ;;
      *Second*) printf '%s\n' '{"continue": false, "stopReason": "MARK_STOP"}' ;;
      esac
    two.sh: |
      grep -q 'First' || exit 0
      echo MARK_FIRST
  steps:
  - prompt: First.
    expect: {outcome: denied, fired: [one.sh, start.sh, two.sh]}
  - prompt: Second.
    expect: {outcome: denied, fired: [one.sh, two.sh]}
  - prompt: Third.
    expect: {outcome: allowed, fired: [one.sh, two.sh], model_sees: {contains: [MARK_START, MARK_STOP], lacks: [MARK_FIRST]}}
- name: files named with an at sign
  spec: [loop.at-file]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {deny: [Read(./locked.txt)]}}
  files:
    hook.sh: |
      exit 2
    open.txt: |
      MARK_OPEN
    locked.txt: |
      MARK_LOCKED
  steps:
  - prompt: Compare @open.txt with @locked.txt.
    expect: {outcome: allowed, fired: [], model_sees: {contains: [MARK_OPEN], lacks: [MARK_LOCKED]}}
- name: a skill typed with a slash
  spec: [event.user-prompt-expansion]
  settings: {hooks: {UserPromptExpansion: [{matcher: deploy, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      grep -q '"command_args":"production"' && exit 2
      echo MARK_CONTEXT
    .claude/skills/deploy/SKILL.md: |
      ---
      name: deploy
      description: Deploys
      ---
      Deploy it.
  steps:
  - prompt: /deploy staging
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - prompt: /deploy production
    expect: {outcome: denied, fired: [hook.sh]}
  - prompt: Please deploy.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
- name: only text is displayed
  spec: [event.message-display]
  settings: {hooks: {MessageDisplay: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
  - say: Finished.
    expect: {outcome: allowed, fired: [hook.sh]}
- name: instructions are loaded at the start
  spec: [event.instructions-loaded]
  settings: {hooks: {InstructionsLoaded: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}], UserPromptSubmit: [{hooks: [{type: command, command: sleep 1}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
    CLAUDE.md: |
      Be brief.
  steps:
  - prompt: Start.
    expect: {outcome: allowed, fired: [hook.sh, sleep 1], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_STDERR]}}
- name: only a cd that succeeds changes the folder
  spec: [event.cwd-changed, process.cwd]
  settings: {hooks: {CwdChanged: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/moved.sh}]}], PostToolBatch: [{hooks: [{type: command, command: sleep 0.5}]}], PreToolUse: [{hooks: [{type: command, command: '[ "$PWD" = "$CLAUDE_PROJECT_DIR" ] || ! grep -q pwd || exit 2'}]}]}}
  files:
    moved.sh: |
      echo MARK_STDERR >&2
      exit 2
    sub/a: x
  steps:
  - tool: Bash
    input: {command: cd sub && ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: [sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: cd sub}
    expect: {outcome: allowed, fired: [moved.sh, sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: cd ..}
    expect: {outcome: allowed, fired: [moved.sh, sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "], model_sees: {lacks: [MARK_STDERR]}}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [sleep 0.5, "[ \"$PWD\" = \"$CLAUDE_PROJECT_DIR\" ] || ! grep -q pwd || exit "], model_sees: {lacks: [MARK_STDERR]}}
- name: what a background hook tells the model
  spec: [handler.async]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, async: true}]}], PostToolUse: [{hooks: [{type: command, command: sleep 0.5}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *pwd*) printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_REASON", "additionalContext": "MARK_CONTEXT"}, "systemMessage": "MARK_SYSTEM"}' ;;
      *whoami*) echo MARK_STDERR >&2; exit 2 ;;
      *) echo MARK_STDOUT; echo MARK_STDERR >&2; exit 1 ;;
      esac
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [hook.sh, sleep 0.5], model_sees: {contains: [MARK_CONTEXT, MARK_SYSTEM], lacks: [MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: whoami}
    expect: {outcome: allowed, fired: [hook.sh, sleep 0.5], model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDOUT, MARK_SYSTEM]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh, sleep 0.5], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_STDOUT, MARK_SYSTEM]}}
- name: a background hook that wakes the model
  spec: [handler.async]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, asyncRewake: true}]}], PostToolUse: [{hooks: [{type: command, command: sleep 0.5}]}]}}
  files:
    hook.sh: |
      echo MARK_STDERR >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [hook.sh, sleep 0.5], model_sees: {contains: [MARK_STDERR]}}
- name: file tools answer from the files
  spec: [payload.response]
  mode: acceptEdits
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *'"content":"two","numLines":1,"startLine":2'* | *'"lines":[" one","-two","+2"'* | *'"content":"a.txt:2:2"'* | *'"filenames":["a.txt"]'*) echo MARK_HOLDS >&2; exit 2 ;;
      esac
    a.txt: |
      one
      two
      three
  steps:
  - tool: Read
    input: {file_path: a.txt, offset: 2, limit: 1}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_HOLDS]}}
  - tool: Edit
    input: {file_path: a.txt, old_string: two, new_string: '2'}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
  - tool: Grep
    input: {pattern: '2', glob: '*.txt', output_mode: content}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
- name: BeforeToolSelection never fires
  spec: [selection.not-shipped]
  settings: {hooks: {BeforeToolSelection: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/select.sh}]}], PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    select.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "BeforeToolSelection", "mode": "NONE"}}'
    hook.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed, fired: [hook.sh]}
