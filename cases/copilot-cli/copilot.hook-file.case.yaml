# What a flaw costs a hook file.
runtime: copilot-cli
observed: 1.0.102
strict: false
spec: [copilot.hook-file]
cases:
- name: faults of a hook file
  mode: yolo
  settings: {version: 1, hooks: {preToolUse: [{type: command, bash: ./good.sh}]}}
  files:
    good.sh: "#!/bin/sh\nexit 0\n"
    comment.sh: "#!/bin/sh\nexit 0\n"
    none.sh: "#!/bin/sh\nexit 0\n"
    two.sh: "#!/bin/sh\nexit 0\n"
    extra.sh: "#!/bin/sh\nexit 0\n"
    deep.sh: "#!/bin/sh\nexit 0\n"
    object.sh: "#!/bin/sh\nexit 0\n"
    .github/hooks/comment.json: |
      // the guard
      {"version": 1, "hooks": {"preToolUse": [{"type": "command", "bash": "./comment.sh"}]}}
    .github/hooks/none.json: |
      {"hooks": {"preToolUse": [{"type": "command", "bash": "./none.sh"}]}}
    .github/hooks/two.json: |
      {"version": 2, "hooks": {"preToolUse": [{"type": "command", "bash": "./two.sh"}]}}
    .github/hooks/extra.json: |
      {"version": 1, "hooks": {"preToolUse": [{"type": "command", "bash": "./extra.sh"}], "beforeTool": [{"type": "command", "bash": "./extra.sh"}]}, "note": "x"}
    .github/hooks/sub/deep.json: |
      {"version": 1, "hooks": {"preToolUse": [{"type": "command", "bash": "./deep.sh"}]}}
    .github/hooks/object.json: |
      {"version": 1, "hooks": {"preToolUse": [{"type": "command", "bash": "./object.sh"}], "agentStop": {}}}
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [deep.sh, extra.sh, good.sh, none.sh]}
- name: faults of a handler in a hook file
  settings: {version: 1, hooks: {preToolUse: [{bash: ./null-matcher.sh, matcher: null}, {bash: ./empty-matcher.sh, matcher: ''}, {bash: ./number-matcher.sh, matcher: 5}, {bash: ./list-matcher.sh, matcher: [bash]}, {bash: ./bad-regex.sh, matcher: (}, {bash: ./zero.sh, timeoutSec: 0}, {bash: ./negative.sh, timeoutSec: -1}, {bash: ./fraction.sh, timeoutSec: 5.5}, {bash: ./null-timeout.sh, timeoutSec: null}, {bash: ./huge.sh, timeoutSec: 10000000}, {bash: ./text-alias.sh, timeout: '5'}, {bash: ./zero-alias.sh, timeout: 0}, {bash: ./both-timeouts.sh, timeoutSec: 9, timeout: x}, {bash: ./env-number.sh, env: {A: 1}}, {bash: ./env-list.sh, env: []}, {bash: ./env-null.sh, env: null}, {bash: ./cwd-number.sh, cwd: 1}, {bash: ./cwd-empty.sh, cwd: ''}, {bash: ./cwd-null.sh, cwd: null}, {bash: ./type-other.sh, type: shell}, {bash: ./type-upper.sh, type: Command}, {bash: ./type-null.sh, type: null}, {bash: ./type-agent.sh, type: agent}, {bash: ./unknown.sh, comment: x}, {bash: ./with-exec.sh, exec: 'true'}, {bash: ./with-args.sh, args: [x]}, {bash: ./args-text.sh, args: x}, {bash: ./with-command.sh, command: exit 0}, {bash: ./command-number.sh, command: 5}, {bash: ./with-powershell.sh, powershell: x}, {bash: ./powershell-number.sh, powershell: 5}, {bash: ./powershell-null.sh, powershell: null}, {bash: ./disabled.sh, disabled: true}, {bash: ./enabled.sh, enabled: false}, {bash: ./with-if.sh, if: Bash(git *)}, {bash: ./linux.sh, linux: exit 0}, {bash: ./with-hooks.sh, hooks: []}, {bash: ./once.sh, once: true}, {bash: ./shell.sh, shell: powershell}, ./text.sh, null, 5, {}, {type: command}, {type: prompt, prompt: x}, {type: http}, {exec: ./exec-number.sh, args: [1]}, {exec: ./exec-bare.sh}, {exec: ./exec-command.sh, command: 'true'}, {linux: ./only-linux.sh}, {bash: ./last.sh}]}}
  mode: yolo
  files:
    args-text.sh: "#!/bin/sh\nexit 0\n"
    bad-regex.sh: "#!/bin/sh\nexit 0\n"
    both-timeouts.sh: "#!/bin/sh\nexit 0\n"
    command-number.sh: "#!/bin/sh\nexit 0\n"
    cwd-empty.sh: "#!/bin/sh\nexit 0\n"
    cwd-null.sh: "#!/bin/sh\nexit 0\n"
    cwd-number.sh: "#!/bin/sh\nexit 0\n"
    disabled.sh: "#!/bin/sh\nexit 0\n"
    empty-matcher.sh: "#!/bin/sh\nexit 0\n"
    enabled.sh: "#!/bin/sh\nexit 0\n"
    env-list.sh: "#!/bin/sh\nexit 0\n"
    env-null.sh: "#!/bin/sh\nexit 0\n"
    env-number.sh: "#!/bin/sh\nexit 0\n"
    exec-bare.sh: "#!/bin/sh\nexit 0\n"
    exec-command.sh: "#!/bin/sh\nexit 0\n"
    exec-number.sh: "#!/bin/sh\nexit 0\n"
    fraction.sh: "#!/bin/sh\nexit 0\n"
    huge.sh: "#!/bin/sh\nexit 0\n"
    last.sh: "#!/bin/sh\nexit 0\n"
    linux.sh: "#!/bin/sh\nexit 0\n"
    list-matcher.sh: "#!/bin/sh\nexit 0\n"
    negative.sh: "#!/bin/sh\nexit 0\n"
    null-matcher.sh: "#!/bin/sh\nexit 0\n"
    null-timeout.sh: "#!/bin/sh\nexit 0\n"
    number-matcher.sh: "#!/bin/sh\nexit 0\n"
    once.sh: "#!/bin/sh\nexit 0\n"
    only-linux.sh: "#!/bin/sh\nexit 0\n"
    powershell-null.sh: "#!/bin/sh\nexit 0\n"
    powershell-number.sh: "#!/bin/sh\nexit 0\n"
    shell.sh: "#!/bin/sh\nexit 0\n"
    text-alias.sh: "#!/bin/sh\nexit 0\n"
    type-agent.sh: "#!/bin/sh\nexit 0\n"
    type-null.sh: "#!/bin/sh\nexit 0\n"
    type-other.sh: "#!/bin/sh\nexit 0\n"
    type-upper.sh: "#!/bin/sh\nexit 0\n"
    unknown.sh: "#!/bin/sh\nexit 0\n"
    with-args.sh: "#!/bin/sh\nexit 0\n"
    with-command.sh: "#!/bin/sh\nexit 0\n"
    with-exec.sh: "#!/bin/sh\nexit 0\n"
    with-hooks.sh: "#!/bin/sh\nexit 0\n"
    with-if.sh: "#!/bin/sh\nexit 0\n"
    with-powershell.sh: "#!/bin/sh\nexit 0\n"
    zero-alias.sh: "#!/bin/sh\nexit 0\n"
    zero.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [cwd-empty.sh, disabled.sh, enabled.sh, exec-bare.sh, fraction.sh, huge.sh, last.sh, once.sh, only-linux.sh, shell.sh, unknown.sh, with-args.sh, with-command.sh, with-if.sh, with-powershell.sh, exit 0]}
- name: faults of a group in a hook file
  settings: {version: 1, hooks: {PreToolUse: [{matcher: '', hooks: [{type: command, command: ./empty.sh}]}, {matcher: null, hooks: [{type: command, command: ./null.sh}]}, {matcher: 1, hooks: [{type: command, command: ./number.sh}]}, {hooks: [{type: command, command: ./sibling.sh}, {type: prompt, prompt: x}]}, {hooks: [{type: command, command: ./timeout-sibling.sh}, {type: command, command: ./timeout.sh, timeout: '5'}]}, {matcher: Bash, hooks: [{type: command, command: ./inner.sh, matcher: view}]}, {hooks: [{type: command, command: ./inner-only.sh, matcher: view}]}, {matcher: view, hooks: [{type: command, command: ./outer.sh, matcher: Bash}]}, {hooks: [{hooks: [{type: command, command: ./deep.sh}]}]}, {hooks: []}, {hooks: x}, {timeout: x, hooks: [{type: command, command: ./group-timeout.sh}]}, {hooks: [{command: ./untyped.sh}]}, {hooks: [{bash: ./bash.sh}]}, {bash: ./flat-empty.sh, matcher: ''}, {hooks: [{type: command, command: ./inner-empty.sh, matcher: ''}]}, {hooks: [{type: command, command: ./last.sh}]}]}}
  mode: yolo
  files:
    bash.sh: "#!/bin/sh\nexit 0\n"
    deep.sh: "#!/bin/sh\nexit 0\n"
    empty.sh: "#!/bin/sh\nexit 0\n"
    flat-empty.sh: "#!/bin/sh\nexit 0\n"
    group-timeout.sh: "#!/bin/sh\nexit 0\n"
    inner-empty.sh: "#!/bin/sh\nexit 0\n"
    inner-only.sh: "#!/bin/sh\nexit 0\n"
    inner.sh: "#!/bin/sh\nexit 0\n"
    last.sh: "#!/bin/sh\nexit 0\n"
    null.sh: "#!/bin/sh\nexit 0\n"
    number.sh: "#!/bin/sh\nexit 0\n"
    outer.sh: "#!/bin/sh\nexit 0\n"
    sibling.sh: "#!/bin/sh\nexit 0\n"
    timeout-sibling.sh: "#!/bin/sh\nexit 0\n"
    untyped.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: []}
- name: more faults of a hook file
  files:
    .github/hooks/version-text.json: |
      {"version": "1", "hooks": {"preToolUse": [{"bash": "./version-text.sh"}]}}
    .github/hooks/version-null.json: |
      {"version": null, "hooks": {"preToolUse": [{"bash": "./version-null.sh"}]}}
    .github/hooks/version-float.json: |
      {"version": 1.0, "hooks": {"preToolUse": [{"bash": "./version-float.sh"}]}}
    .github/hooks/version-zero.json: |
      {"version": 0, "hooks": {"preToolUse": [{"bash": "./version-zero.sh"}]}}
    .github/hooks/bom.json: "\uFEFF{\"version\": 1, \"hooks\": {\"preToolUse\": [{\"bash\": \"./bom.sh\"}]}}\n"
    .github/hooks/crlf.json: "{\r\n \"version\": 1,\r\n \"hooks\": {\r\n  \"preToolUse\": [\r\n   {\r\n    \"bash\": \"./crlf.sh\"\r\n   }\r\n  ]\r\n }\r\n}"
    .github/hooks/comma.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./comma.sh"}]},}
    .github/hooks/empty.json: ""
    .github/hooks/list.json: |
      [{"version": 1, "hooks": {"preToolUse": [{"bash": "./list.sh"}]}}]
    .github/hooks/bare.json: |
      {"preToolUse": [{"bash": "./bare.sh"}]}
    .github/hooks/disable-text.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./disable-text.sh"}]}, "disableAllHooks": "true"}
    .github/hooks/disable-false.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./disable-false.sh"}]}, "disableAllHooks": false}
    .github/hooks/disable-null.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./disable-null.sh"}]}, "disableAllHooks": null}
    .github/hooks/null-event.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./null-event.sh"}], "agentStop": null}}
    .github/hooks/unknown-object.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./unknown-object.sh"}], "other": {}}}
    .github/hooks/unknown-text.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./unknown-text.sh"}], "_comment": "x"}}
    .github/hooks/upper-object.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./upper-object.sh"}], "Stop": {}}}
    .github/hooks/twice.json: |
      {"hooks":{"preToolUse":[{"bash":"./twice-first.sh"}],"preToolUse":[{"bash":"./twice-second.sh"}]}}
    .github/hooks/stop-empty.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./stop-empty.sh"}], "agentStop": [{"bash": "./x.sh", "matcher": ""}]}}
    .github/hooks/lower.json: |
      {"hooks": {"pretooluse": [{"bash": "./lower.sh"}], "pre_tool_use": [{"bash": "./snake.sh"}]}}
    .github/hooks/.hidden.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./hidden.sh"}]}}
    .github/hooks/upper.JSON: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./upper.sh"}]}}
    .github/hooks/a.jsonc: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./jsonc.sh"}]}}
    .github/hooks/a/b/c.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./deep.sh"}]}}
    .github/hooks/.dot/c.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./dot-folder.sh"}]}}
    .github/hooks/node_modules/c.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./modules.sh"}]}}
    .github/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./beside.sh"}]}}
    hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./root.sh"}]}}
    .copilot/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./dot-copilot.sh"}]}}
    .copilot/settings.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./dot-settings.sh"}]}}
    ~/.copilot/hooks/sub/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./user-deep.sh"}]}}
    ~/.copilot/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./user-beside.sh"}]}}
    sub/.github/hooks/a.json: |
      {"version": 1, "hooks": {"preToolUse": [{"bash": "./nested.sh"}]}}
    bare.sh: "#!/bin/sh\nexit 0\n"
    beside.sh: "#!/bin/sh\nexit 0\n"
    bom.sh: "#!/bin/sh\nexit 0\n"
    comma.sh: "#!/bin/sh\nexit 0\n"
    crlf.sh: "#!/bin/sh\nexit 0\n"
    deep.sh: "#!/bin/sh\nexit 0\n"
    disable-false.sh: "#!/bin/sh\nexit 0\n"
    disable-null.sh: "#!/bin/sh\nexit 0\n"
    disable-text.sh: "#!/bin/sh\nexit 0\n"
    dot-copilot.sh: "#!/bin/sh\nexit 0\n"
    dot-folder.sh: "#!/bin/sh\nexit 0\n"
    dot-settings.sh: "#!/bin/sh\nexit 0\n"
    hidden.sh: "#!/bin/sh\nexit 0\n"
    jsonc.sh: "#!/bin/sh\nexit 0\n"
    list.sh: "#!/bin/sh\nexit 0\n"
    lower.sh: "#!/bin/sh\nexit 0\n"
    modules.sh: "#!/bin/sh\nexit 0\n"
    nested.sh: "#!/bin/sh\nexit 0\n"
    null-event.sh: "#!/bin/sh\nexit 0\n"
    root.sh: "#!/bin/sh\nexit 0\n"
    snake.sh: "#!/bin/sh\nexit 0\n"
    stop-empty.sh: "#!/bin/sh\nexit 0\n"
    twice-first.sh: "#!/bin/sh\nexit 0\n"
    twice-second.sh: "#!/bin/sh\nexit 0\n"
    unknown-object.sh: "#!/bin/sh\nexit 0\n"
    unknown-text.sh: "#!/bin/sh\nexit 0\n"
    upper-object.sh: "#!/bin/sh\nexit 0\n"
    upper.sh: "#!/bin/sh\nexit 0\n"
    user-beside.sh: "#!/bin/sh\nexit 0\n"
    user-deep.sh: "#!/bin/sh\nexit 0\n"
    version-float.sh: "#!/bin/sh\nexit 0\n"
    version-null.sh: "#!/bin/sh\nexit 0\n"
    version-text.sh: "#!/bin/sh\nexit 0\n"
    version-zero.sh: "#!/bin/sh\nexit 0\n"
    x.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [crlf.sh, deep.sh, disable-false.sh, modules.sh, stop-empty.sh, twice-second.sh, unknown-object.sh, unknown-text.sh, upper-object.sh, user-deep.sh, version-float.sh]}
- name: faults of a group under PreToolUse
  files:
    .github/hooks/empty.json: |
      {"hooks": {"PreToolUse": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}, {"bash": "./empty.sh"}]}}
    .github/hooks/null.json: |
      {"hooks": {"PreToolUse": [{"matcher": null, "hooks": [{"type": "command", "command": "./null-x.sh"}]}, {"bash": "./null.sh"}]}}
    .github/hooks/number.json: |
      {"hooks": {"PreToolUse": [{"matcher": 1, "hooks": [{"type": "command", "command": "./x.sh"}]}, {"bash": "./number.sh"}]}}
    .github/hooks/sibling.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./sibling-x.sh"}, {"type": "prompt", "prompt": "x"}]}, {"bash": "./sibling.sh"}]}}
    .github/hooks/timeout.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./timeout-x.sh"}, {"type": "command", "command": "./x.sh", "timeout": "5"}]}, {"bash": "./timeout.sh"}]}}
    .github/hooks/inner.json: |
      {"hooks": {"PreToolUse": [{"matcher": "bash", "hooks": [{"type": "command", "command": "./inner-x.sh", "matcher": "view"}]}, {"bash": "./inner.sh"}]}}
    .github/hooks/inner-only.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./inner-only-x.sh", "matcher": "view"}]}, {"bash": "./inner-only.sh"}]}}
    .github/hooks/outer.json: |
      {"hooks": {"PreToolUse": [{"matcher": "view", "hooks": [{"type": "command", "command": "./outer-x.sh", "matcher": "bash"}]}, {"bash": "./outer.sh"}]}}
    .github/hooks/deep.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"hooks": [{"type": "command", "command": "./deep-x.sh"}]}]}, {"bash": "./deep.sh"}]}}
    .github/hooks/none.json: |
      {"hooks": {"PreToolUse": [{"hooks": []}, {"bash": "./none.sh"}]}}
    .github/hooks/text.json: |
      {"hooks": {"PreToolUse": [{"hooks": "x"}, {"bash": "./text.sh"}]}}
    .github/hooks/group-timeout.json: |
      {"hooks": {"PreToolUse": [{"timeout": "x", "hooks": [{"type": "command", "command": "./group-timeout-x.sh"}]}, {"bash": "./group-timeout.sh"}]}}
    .github/hooks/untyped.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"command": "./untyped-x.sh"}, {"bash": "./bash-x.sh"}]}, {"bash": "./untyped.sh"}]}}
    .github/hooks/flat-empty.json: |
      {"hooks": {"PreToolUse": [{"bash": "./x.sh", "matcher": ""}, {"bash": "./flat-empty.sh"}]}}
    .github/hooks/inner-empty.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./inner-empty-x.sh", "matcher": ""}]}, {"bash": "./inner-empty.sh"}]}}
    .github/hooks/null-item.json: |
      {"hooks": {"PreToolUse": [{"hooks": [null, {"type": "command", "command": "./null-item-x.sh"}]}, {"bash": "./null-item.sh"}]}}
    .github/hooks/both.json: |
      {"hooks": {"PreToolUse": [{"bash": "./both-flat.sh", "hooks": [{"type": "command", "command": "./both-x.sh"}]}, {"bash": "./both.sh"}]}}
    .github/hooks/bad-regex.json: |
      {"hooks": {"PreToolUse": [{"matcher": "(", "hooks": [{"type": "command", "command": "./x.sh"}]}, {"bash": "./bad-regex.sh"}]}}
    .github/hooks/bare.json: |
      {"hooks": {"PreToolUse": [{"matcher": "bash"}, {"bash": "./bare.sh"}]}}
    x.sh: "#!/bin/sh\nexit 0\n"
    empty.sh: "#!/bin/sh\nexit 0\n"
    null-x.sh: "#!/bin/sh\nexit 0\n"
    null.sh: "#!/bin/sh\nexit 0\n"
    number.sh: "#!/bin/sh\nexit 0\n"
    sibling-x.sh: "#!/bin/sh\nexit 0\n"
    sibling.sh: "#!/bin/sh\nexit 0\n"
    timeout-x.sh: "#!/bin/sh\nexit 0\n"
    timeout.sh: "#!/bin/sh\nexit 0\n"
    inner-x.sh: "#!/bin/sh\nexit 0\n"
    inner.sh: "#!/bin/sh\nexit 0\n"
    inner-only-x.sh: "#!/bin/sh\nexit 0\n"
    inner-only.sh: "#!/bin/sh\nexit 0\n"
    outer-x.sh: "#!/bin/sh\nexit 0\n"
    outer.sh: "#!/bin/sh\nexit 0\n"
    deep-x.sh: "#!/bin/sh\nexit 0\n"
    deep.sh: "#!/bin/sh\nexit 0\n"
    none.sh: "#!/bin/sh\nexit 0\n"
    text.sh: "#!/bin/sh\nexit 0\n"
    group-timeout-x.sh: "#!/bin/sh\nexit 0\n"
    group-timeout.sh: "#!/bin/sh\nexit 0\n"
    untyped-x.sh: "#!/bin/sh\nexit 0\n"
    bash-x.sh: "#!/bin/sh\nexit 0\n"
    untyped.sh: "#!/bin/sh\nexit 0\n"
    flat-empty.sh: "#!/bin/sh\nexit 0\n"
    inner-empty-x.sh: "#!/bin/sh\nexit 0\n"
    inner-empty.sh: "#!/bin/sh\nexit 0\n"
    null-item-x.sh: "#!/bin/sh\nexit 0\n"
    null-item.sh: "#!/bin/sh\nexit 0\n"
    both-flat.sh: "#!/bin/sh\nexit 0\n"
    both-x.sh: "#!/bin/sh\nexit 0\n"
    both.sh: "#!/bin/sh\nexit 0\n"
    bad-regex.sh: "#!/bin/sh\nexit 0\n"
    bare.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [bad-regex.sh, bare.sh, bash-x.sh, both-x.sh, both.sh, empty.sh, flat-empty.sh, group-timeout-x.sh, group-timeout.sh, inner-empty.sh, inner-only.sh, inner.sh, none.sh, null-item-x.sh, null-item.sh, null-x.sh, null.sh, number.sh, outer-x.sh, outer.sh, sibling-x.sh, sibling.sh, text.sh, timeout-x.sh, timeout.sh, untyped-x.sh, untyped.sh, x.sh]}
- name: faults of a group under preToolUse
  files:
    .github/hooks/empty.json: |
      {"hooks": {"preToolUse": [{"matcher": "", "hooks": [{"type": "command", "command": "./x.sh"}]}, {"bash": "./empty.sh"}]}}
    .github/hooks/null.json: |
      {"hooks": {"preToolUse": [{"matcher": null, "hooks": [{"type": "command", "command": "./null-x.sh"}]}, {"bash": "./null.sh"}]}}
    .github/hooks/number.json: |
      {"hooks": {"preToolUse": [{"matcher": 1, "hooks": [{"type": "command", "command": "./x.sh"}]}, {"bash": "./number.sh"}]}}
    .github/hooks/sibling.json: |
      {"hooks": {"preToolUse": [{"hooks": [{"type": "command", "command": "./sibling-x.sh"}, {"type": "prompt", "prompt": "x"}]}, {"bash": "./sibling.sh"}]}}
    .github/hooks/timeout.json: |
      {"hooks": {"preToolUse": [{"hooks": [{"type": "command", "command": "./timeout-x.sh"}, {"type": "command", "command": "./x.sh", "timeout": "5"}]}, {"bash": "./timeout.sh"}]}}
    .github/hooks/inner.json: |
      {"hooks": {"preToolUse": [{"matcher": "bash", "hooks": [{"type": "command", "command": "./inner-x.sh", "matcher": "view"}]}, {"bash": "./inner.sh"}]}}
    .github/hooks/inner-only.json: |
      {"hooks": {"preToolUse": [{"hooks": [{"type": "command", "command": "./inner-only-x.sh", "matcher": "view"}]}, {"bash": "./inner-only.sh"}]}}
    .github/hooks/outer.json: |
      {"hooks": {"preToolUse": [{"matcher": "view", "hooks": [{"type": "command", "command": "./outer-x.sh", "matcher": "bash"}]}, {"bash": "./outer.sh"}]}}
    .github/hooks/deep.json: |
      {"hooks": {"preToolUse": [{"hooks": [{"hooks": [{"type": "command", "command": "./deep-x.sh"}]}]}, {"bash": "./deep.sh"}]}}
    .github/hooks/none.json: |
      {"hooks": {"preToolUse": [{"hooks": []}, {"bash": "./none.sh"}]}}
    .github/hooks/text.json: |
      {"hooks": {"preToolUse": [{"hooks": "x"}, {"bash": "./text.sh"}]}}
    .github/hooks/group-timeout.json: |
      {"hooks": {"preToolUse": [{"timeout": "x", "hooks": [{"type": "command", "command": "./group-timeout-x.sh"}]}, {"bash": "./group-timeout.sh"}]}}
    .github/hooks/untyped.json: |
      {"hooks": {"preToolUse": [{"hooks": [{"command": "./untyped-x.sh"}, {"bash": "./bash-x.sh"}]}, {"bash": "./untyped.sh"}]}}
    .github/hooks/flat-empty.json: |
      {"hooks": {"preToolUse": [{"bash": "./x.sh", "matcher": ""}, {"bash": "./flat-empty.sh"}]}}
    .github/hooks/inner-empty.json: |
      {"hooks": {"preToolUse": [{"hooks": [{"type": "command", "command": "./inner-empty-x.sh", "matcher": ""}]}, {"bash": "./inner-empty.sh"}]}}
    .github/hooks/null-item.json: |
      {"hooks": {"preToolUse": [{"hooks": [null, {"type": "command", "command": "./null-item-x.sh"}]}, {"bash": "./null-item.sh"}]}}
    .github/hooks/both.json: |
      {"hooks": {"preToolUse": [{"bash": "./both-flat.sh", "hooks": [{"type": "command", "command": "./both-x.sh"}]}, {"bash": "./both.sh"}]}}
    .github/hooks/bad-regex.json: |
      {"hooks": {"preToolUse": [{"matcher": "(", "hooks": [{"type": "command", "command": "./x.sh"}]}, {"bash": "./bad-regex.sh"}]}}
    .github/hooks/bare.json: |
      {"hooks": {"preToolUse": [{"matcher": "bash"}, {"bash": "./bare.sh"}]}}
    x.sh: "#!/bin/sh\nexit 0\n"
    empty.sh: "#!/bin/sh\nexit 0\n"
    null-x.sh: "#!/bin/sh\nexit 0\n"
    null.sh: "#!/bin/sh\nexit 0\n"
    number.sh: "#!/bin/sh\nexit 0\n"
    sibling-x.sh: "#!/bin/sh\nexit 0\n"
    sibling.sh: "#!/bin/sh\nexit 0\n"
    timeout-x.sh: "#!/bin/sh\nexit 0\n"
    timeout.sh: "#!/bin/sh\nexit 0\n"
    inner-x.sh: "#!/bin/sh\nexit 0\n"
    inner.sh: "#!/bin/sh\nexit 0\n"
    inner-only-x.sh: "#!/bin/sh\nexit 0\n"
    inner-only.sh: "#!/bin/sh\nexit 0\n"
    outer-x.sh: "#!/bin/sh\nexit 0\n"
    outer.sh: "#!/bin/sh\nexit 0\n"
    deep-x.sh: "#!/bin/sh\nexit 0\n"
    deep.sh: "#!/bin/sh\nexit 0\n"
    none.sh: "#!/bin/sh\nexit 0\n"
    text.sh: "#!/bin/sh\nexit 0\n"
    group-timeout-x.sh: "#!/bin/sh\nexit 0\n"
    group-timeout.sh: "#!/bin/sh\nexit 0\n"
    untyped-x.sh: "#!/bin/sh\nexit 0\n"
    bash-x.sh: "#!/bin/sh\nexit 0\n"
    untyped.sh: "#!/bin/sh\nexit 0\n"
    flat-empty.sh: "#!/bin/sh\nexit 0\n"
    inner-empty-x.sh: "#!/bin/sh\nexit 0\n"
    inner-empty.sh: "#!/bin/sh\nexit 0\n"
    null-item-x.sh: "#!/bin/sh\nexit 0\n"
    null-item.sh: "#!/bin/sh\nexit 0\n"
    both-flat.sh: "#!/bin/sh\nexit 0\n"
    both-x.sh: "#!/bin/sh\nexit 0\n"
    both.sh: "#!/bin/sh\nexit 0\n"
    bad-regex.sh: "#!/bin/sh\nexit 0\n"
    bare.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed, fired: [bad-regex.sh, bare.sh, bash-x.sh, both-x.sh, both.sh, empty.sh, flat-empty.sh, group-timeout-x.sh, group-timeout.sh, inner-empty.sh, inner-only.sh, inner.sh, none.sh, null-item-x.sh, null-item.sh, null-x.sh, null.sh, number.sh, outer-x.sh, outer.sh, sibling-x.sh, sibling.sh, text.sh, timeout-x.sh, timeout.sh, untyped-x.sh, untyped.sh, x.sh]}
