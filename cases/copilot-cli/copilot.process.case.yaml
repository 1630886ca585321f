# How a handler is started.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.process]
cases:
- name: cwd, env, variables and bash syntax
  mode: yolo
  env: {TEAM: blue}
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: '[[ -n $BASH_VERSION ]] && ./a.sh', cwd: sub, env: {PLAIN: hello, BARE: $TEAM, BRACED: '${TEAM}'}}]}}
  files:
    sub/a.sh: |
      #!/bin/sh
      seen=
      test "$PWD" = "{{project}}/sub" && seen="$seen MARK_CWD"
      test "$TEAM" = blue && seen="$seen MARK_INHERITED"
      test "$PLAIN" = hello && seen="$seen MARK_PLAIN"
      test "$BARE" = blue && seen="$seen MARK_BARE"
      test "$BRACED" = blue && seen="$seen MARK_BRACED"
      test "$CLAUDE_PROJECT_DIR" = "{{project}}" && seen="$seen MARK_CLAUDE"
      test "$COPILOT_PROJECT_DIR" = "{{project}}" && seen="$seen MARK_COPILOT"
      echo '{"permissionDecision":"deny","permissionDecisionReason":"'"$seen"'"}'
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_CLAUDE, MARK_COPILOT, MARK_CWD, MARK_INHERITED, MARK_PLAIN], lacks: [MARK_BARE, MARK_BRACED]}}
- name: forms of a handler
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{bash: ./untyped.sh}, {type: command, command: ./command.sh}, {type: command, exec: ./direct.sh, args: []}, {matcher: bash, hooks: [{type: command, command: ./nested.sh}]}, {type: command, bash: ./text.sh, timeoutSec: '5'}]}}
  files:
    untyped.sh: "#!/bin/sh\nexit 0\n"
    command.sh: "#!/bin/sh\nexit 0\n"
    direct.sh: "#!/bin/sh\nexit 0\n"
    nested.sh: "#!/bin/sh\nexit 0\n"
    text.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [command.sh, direct.sh, nested.sh, untyped.sh]}
- name: handlers that cannot start
  strict: false
  settings: {version: 1, hooks: {preToolUse: [{bash: ./missing.sh, matcher: bash}, {powershell: exit 0, matcher: view}, {bash: '{{project}}/a.sh', cwd: nowhere, matcher: create}, {exec: ./missing.sh, matcher: edit}, {bash: ./plain.sh, matcher: grep}, {bash: '', matcher: glob}, {exec: ./plain.sh, matcher: list_bash}, {bash: '', command: ./b.sh, matcher: list_agents}]}}
  files:
    old.txt: "old\n"
    a.sh: "#!/bin/sh\nexit 0\n"
    plain.sh: "exit 0\n"
    b.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: denied, by: hook}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: denied, by: hook, fired: []}
  - tool: create
    input: {path: '{{project}}/n.txt', file_text: hello}
    expect: {outcome: denied, by: hook, fired: []}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: denied, by: hook}
  - tool: grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [plain.sh]}
  - tool: glob
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: list_agents
    input: {}
    expect: {outcome: allowed, fired: []}
- name: forms of cwd
  strict: false
  files:
    sub/a: "x\n"
  settings: {version: 1, hooks: {preToolUse: [{bash: 'true', cwd: '~', matcher: bash}, {bash: 'true', cwd: $HOME, matcher: view}, {bash: 'true', cwd: '${CLAUDE_PROJECT_DIR}/sub', matcher: glob}, {bash: 'true', cwd: '{{home}}', matcher: grep}]}}
  mode: yolo
  steps:
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: denied, by: hook}
  - tool: view
    input: {path: '{{project}}/sub/a'}
    expect: {outcome: denied, by: hook}
  - tool: glob
    input: {pattern: x}
    expect: {outcome: denied, by: hook}
  - tool: grep
    input: {pattern: x}
    expect: {outcome: allowed}
- name: platform keys of a handler
  strict: false
  settings: {hooks: {preToolUse: [{linux: ./linux.sh, command: ./command.sh, matcher: bash}, {osx: ./osx.sh, windows: ./windows.sh, command: ./a.sh, matcher: bash}, {linux: ./l2.sh, bash: ./b2.sh, matcher: bash}, {osx: ./osx.sh, matcher: view}, {windows: ./windows.sh, matcher: glob}, {powershell: x, command: ./c2.sh, matcher: bash}, {command: ./shell.sh, shell: powershell, matcher: bash}, {command: ./args.sh, args: [x], matcher: bash}]}}
  mode: yolo
  files:
    a.sh: "#!/bin/sh\nexit 0\n"
    args.sh: "#!/bin/sh\nexit 0\n"
    b2.sh: "#!/bin/sh\nexit 0\n"
    c2.sh: "#!/bin/sh\nexit 0\n"
    command.sh: "#!/bin/sh\nexit 0\n"
    l2.sh: "#!/bin/sh\nexit 0\n"
    linux.sh: "#!/bin/sh\nexit 0\n"
    osx.sh: "#!/bin/sh\nexit 0\n"
    shell.sh: "#!/bin/sh\nexit 0\n"
    windows.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [a.sh, args.sh, c2.sh, l2.sh, linux.sh, shell.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: denied, by: hook, fired: []}
  - tool: glob
    input: {pattern: x}
    expect: {outcome: denied, by: hook, fired: []}
- name: a script that is the first word is made executable
  strict: false
  mode: yolo
  files: {a.sh: "exit 0\n", b.sh: "exit 0\n"}
  settings: {hooks: {preToolUse: [{bash: ./a.sh x, matcher: bash}, {bash: '"$COPILOT_PROJECT_DIR"/b.sh', matcher: glob}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [a.sh]}}
  - {tool: glob, input: {pattern: x}, expect: {outcome: denied, by: hook, fired: [b.sh]}}
