# The clause codex.file-shape of specs/codex.md.
runtime: codex
observed: 0.177.3
strict: false
requires: [bash]
cases:
- name: if is ignored
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: ./a.sh, if: Bash(git *)}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR]}, user_sees: {contains: [MARK_STDERR]}}
- name: args is ignored
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, args: [deny]}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      test "$1" = deny || exit 0
      echo MARK_STDERR >&2; exit 2
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
- name: a comment in hooks.json
  spec: [codex.file-shape]
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    .codex/hooks.json: |
      // the guard
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [b.sh]}
- name: a $schema key in hooks.json, and events without the hooks wrapper
  spec: [codex.file-shape]
  settings: {$schema: hooks.schema.json, hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: events that Codex does not have
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}], Notification: [{hooks: [{type: command, command: ./b.sh}]}], preToolUse: [{hooks: [{type: command, command: ./b.sh}]}], BeforeTool: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh]}
- name: a timeout that is text, or a fraction
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, timeout: '5'}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh, timeout: 1.5}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: description is accepted in hooks.json, and permissions is not
  spec: [codex.file-shape]
  settings: {description: Guards, hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}, permissions: {deny: []}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh]}
- name: a description may be null, and not a number
  spec: [codex.file-shape]
  settings: {description: null, hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  user_settings: {description: 1, hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh]}
- name: a byte order mark drops hooks.json, and CRLF does not
  spec: [codex.file-shape]
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    .codex/hooks.json: "\uFEFF{\"hooks\":{\"PreToolUse\":[{\"hooks\":[{\"type\":\"command\",\"command\":\"./a.sh\"}]}]}}"
    ~/.codex/hooks.json: "{\r\n \"hooks\": {\r\n  \"PreToolUse\": [\r\n   {\r\n    \"hooks\": [\r\n     {\r\n      \"type\": \"command\",\r\n      \"command\": \"./b.sh\"\r\n     }\r\n    ]\r\n   }\r\n  ]\r\n }\r\n}"
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [b.sh]}
- name: a trailing comma, or an event given twice, drops hooks.json
  spec: [codex.file-shape]
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    .codex/hooks.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./a.sh"}]}]},}'
    ~/.codex/hooks.json: '{"hooks":{"Stop":[],"Stop":[],"PreToolUse":[{"hooks":[{"type":"command","command":"./b.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: a repeated field drops hooks.json, and a repeated unknown event does not
  spec: [codex.file-shape]
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    .codex/hooks.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"true","command":"./a.sh"}]}]}}'
    ~/.codex/hooks.json: '{"hooks":{"Other":[],"Other":[],"PreToolUse":[{"hooks":[{"type":"command","command":"./b.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [b.sh]}
- name: unknown fields of a group or a handler are ignored
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{name: x, sequential: true, hooks: [{type: command, command: ./a.sh, if: Bash(git *), once: true, shell: powershell, env: {A: '1'}, asyncRewake: true}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh, statusMessage: Checking, commandWindows: x}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
- name: an unknown event may hold anything, and a known one must hold a list
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}], Notification: 7, Other: [{hooks: [{type: http}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}], Stop: {hooks: []}}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh]}
- name: a matcher or a timeout may be null, and an event may not
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}], Stop: null}}
  user_settings: {hooks: {PreToolUse: [{matcher: null, hooks: [{type: command, command: ./b.sh, timeout: null, statusMessage: null, onFailure: null}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [b.sh]}
- name: a handler in the place of a group is ignored, and a list as matcher drops the file
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}, {type: command, command: ./a.sh}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}, {matcher: [Bash], hooks: []}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh]}
- name: a negative timeout, or async as text, drops hooks.json
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, timeout: -1}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh, async: 'false'}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: a timeout of 5.0, or async as null, drops hooks.json
  spec: [codex.file-shape]
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh, async: null}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    .codex/hooks.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./a.sh","timeout":5.0}]}]}}'
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: a missing command drops the file, and a blank one only its handler
  spec: [codex.file-shape, codex.handler-types]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}, {type: command}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}, {type: command, command: ' '}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [b.sh]}
- name: an unknown onFailure, or a statusMessage that is no text, drops hooks.json
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, onFailure: deny}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh, statusMessage: 1}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: state in hooks.json is ignored, and null for the hooks of a group drops the file
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}], state: {x: 1}}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh}]}, {hooks: null}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh]}
- name: of the snake-case names, only command_windows is read
  spec: [codex.file-shape]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh, timeout_sec: x, timeoutSec: x, on_failure: x, status_message: 1}]}]}}
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./b.sh, command_windows: 1}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [a.sh]}
- name: a version drops hooks.json, and leaves the user's
  spec: [codex.file-shape]
  user_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    .codex/hooks.json: '{"version":1,"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./b.sh"}]}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [a.sh]}
