# The clause codex.process of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: the hook's directory and variables, and the call's workdir
  spec: [codex.process, codex.payload]
  env:
    TEAM: blue
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    sub/keep: ''
    a.sh: |
      #!/bin/sh
      grep -q /sub && echo MARK_WORKDIR >&2
      test "$PWD" = "{{project}}" && echo MARK_ROOT >&2
      test "$TEAM" = blue && echo MARK_INHERITED >&2
      env | grep -q "^CODEX_\|^CLAUDE_" && echo MARK_VARIABLES >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch x, workdir: '{{project}}/sub'}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_INHERITED, MARK_ROOT, MARK_WORKDIR], lacks: [MARK_VARIABLES]}, user_sees: {contains: [MARK_INHERITED, MARK_ROOT, MARK_WORKDIR], lacks: [MARK_VARIABLES]}}
- name: bash syntax in the command
  spec: [codex.process]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: '[[ -n $BASH_VERSION ]] && ./a.sh'}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_STDERR]}, user_sees: {contains: [MARK_STDERR]}}
- name: SHELL does not choose the shell of a hook
  spec: [codex.process]
  env:
    SHELL: /bin/sh
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: test -n "$BASH_VERSION" && ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [a.sh]}
- name: shell_environment_policy does not apply to a hook
  spec: [codex.process]
  env:
    MY_TOKEN: x
    OPENAI_API_KEY: x
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    .codex/config.toml: |
      [shell_environment_policy]
      inherit = "none"
      set = {TEAM = "blue"}
    a.sh: |
      #!/bin/sh
      test "$TEAM" && echo MARK_SET >&2
      test "$MY_TOKEN" && echo MARK_TOKEN >&2
      test "$OPENAI_API_KEY" && echo MARK_KEY >&2
      echo MARK_END >&2; exit 2
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_END, MARK_KEY, MARK_TOKEN], lacks: [MARK_SET]}, user_sees: {contains: [MARK_END, MARK_KEY, MARK_TOKEN], lacks: [MARK_SET]}}
- name: a guard that is found through CLAUDE_PROJECT_DIR lets the call run
  strict: false
  spec: [codex.process]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: '"$CLAUDE_PROJECT_DIR"/a.sh'}, {type: command, command: '${CLAUDE_PLUGIN_ROOT}/a.sh'}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, model_sees: {lacks: [MARK_STDERR]}, user_sees: {lacks: [MARK_STDERR]}}
- name: a login profile and a hook
  spec: [codex.process]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    ~/.bash_profile: |
      echo hello; export V=1
    ~/.bashrc: |
      export W=1
    ~/.profile: |
      export U=1
    a.sh: |
      #!/bin/sh
      test -n "$V$W$U" && echo MARK_LOGIN >&2 || echo MARK_PLAIN >&2; exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_PLAIN], lacks: [MARK_LOGIN]}, user_sees: {contains: [MARK_PLAIN], lacks: [MARK_LOGIN]}}
