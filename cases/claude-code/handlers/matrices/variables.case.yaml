# Which variables of the settings and of the session reach a hook.
runtime: claude-code
spec: [process.variables, payload.fields]
observed: 2.1.358
cases:
- name: from settings
  hook: env | grep =mine >&2; exit 2
  env: {OTEL_Y: mine}
  settings: {env: {HOME: mine, TMPDIR: mine, XDG_CONFIG_HOME: mine, CLAUDE_CONFIG_DIR: mine, LANG: mine, PYTHONPATH: mine, OTEL_X: mine, CLAUDE_PROJECT_DIR: mine, CLAUDECODE: mine}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [env | grep =mine >&2; exit 2], model_sees: {contains: [LANG=mine, PYTHONPATH=mine], lacks: [TMPDIR=mine, XDG_CONFIG_HOME=mine, CLAUDE_CONFIG_DIR=mine, OTEL_X=mine, CLAUDE_PROJECT_DIR=mine, CLAUDECODE=mine, OTEL_Y=mine]}}
- name: from local_settings
  hook: env | grep =mine >&2; exit 2
  env: {OTEL_Y: mine}
  local_settings: {env: {HOME: mine, TMPDIR: mine, XDG_CONFIG_HOME: mine, CLAUDE_CONFIG_DIR: mine, LANG: mine, PYTHONPATH: mine, OTEL_X: mine, CLAUDE_PROJECT_DIR: mine, CLAUDECODE: mine}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [env | grep =mine >&2; exit 2], model_sees: {contains: [LANG=mine, PYTHONPATH=mine], lacks: [TMPDIR=mine, XDG_CONFIG_HOME=mine, CLAUDE_CONFIG_DIR=mine, OTEL_X=mine, CLAUDE_PROJECT_DIR=mine, CLAUDECODE=mine, OTEL_Y=mine]}}
- name: from user_settings
  hook: env | grep =mine >&2; exit 2
  env: {OTEL_Y: mine}
  user_settings: {env: {TMPDIR: mine, XDG_CONFIG_HOME: mine, LANG: mine, PYTHONPATH: mine, OTEL_X: mine, CLAUDE_PROJECT_DIR: mine, CLAUDECODE: mine}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [env | grep =mine >&2; exit 2], model_sees: {contains: [TMPDIR=mine, XDG_CONFIG_HOME=mine, LANG=mine, PYTHONPATH=mine], lacks: [OTEL_X=mine, CLAUDE_PROJECT_DIR=mine, CLAUDECODE=mine, OTEL_Y=mine]}}
- name: the effort and the model
  hook:
    matcher: Bash
    command: grep -o '"effort.*"context_window"' >&2; exit 2
  files:
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      effort: "low"
      model: "haiku"
      ---
      Body.
  settings: {effortLevel: high, model: sonnet}
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Bash
      input: {command: ls}
      expect: {outcome: denied, by: hook, fired: [grep -o '"effort.*"context_window"' >&2; exit 2], model_sees: {contains: ['"low"', haiku], lacks: ['"high"']}}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [grep -o '"effort.*"context_window"' >&2; exit 2], model_sees: {contains: ['"high"', sonnet], lacks: ['"low"']}}
- name: a cd that is undone still fires CwdChanged
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  files:
    sub/a: ''
  settings:
    hooks:
      PreToolUse:
      - {matcher: Glob, hooks: [{type: command, command: echo "in $PWD." >&2; exit 2}]}
      CwdChanged:
      - {hooks: [{type: command, command: true moved}]}
    env:
      CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: 'true'
  steps:
  - tool: Bash
    input: {command: cd sub}
    expect: {outcome: allowed, fired: [true moved]}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: denied, by: hook, fired: [echo "in $PWD." >&2; exit 2], model_sees: {contains: ['in {{project}}.']}}
  spec:
  - process.cwd
- name: CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR undoes a cd
  files:
    sub/a: ''
    hook.sh: |
      exit 0
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh ./hook.sh}]}]}, env: {CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: '1'}}
  spec:
  - process.cwd
  steps:
  - tool: Bash
    input: {command: cd sub}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: OTEL variables are kept from a hook
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: '[ -n "$OTEL_SERVICE_NAME" ] && exit 2; exit 0'}]}]}, env: {OTEL_SERVICE_NAME: x}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: ['[ -n "$OTEL_SERVICE_NAME" ] && exit 2; exit 0']}
