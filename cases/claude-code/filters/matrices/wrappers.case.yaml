# A filtered hook against commands behind wrappers.
runtime: claude-code
spec: [if.wrapped]
observed: 2.1.358
files:
  hook.sh: |
    printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
cases:
- name: a hook with the filter Bash(make *) answers allow
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]}
  steps:
  - {tool: Bash, input: {command: make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: time make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nice make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: timeout 5 make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nohup make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: command make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: stdbuf -oL make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: CI=1 make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: V=1 make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a && touch n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch n; make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (make a)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '{ touch n; }'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch $V}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo $(make a)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | xargs make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | xargs -n1 make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '"make" a'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a > m}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a && time make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: time -p make a}, expect: {outcome: asked, fired: [hook.sh]}}
- name: a hook with the filter Bash(make:*) answers allow
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'Bash(make:*)'}]}]}
  steps:
  - {tool: Bash, input: {command: make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: time make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nice make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: timeout 5 make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nohup make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: command make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: stdbuf -oL make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: CI=1 make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: V=1 make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a && touch n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch n; make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (make a)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '{ touch n; }'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch $V}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo $(make a)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | xargs make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | xargs -n1 make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '"make" a'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a > m}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a && time make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: time -p make a}, expect: {outcome: asked, fired: [hook.sh]}}
- name: a hook with the filter Bash(make a) answers allow
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make a)}]}]}
  steps:
  - {tool: Bash, input: {command: make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: time make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nice make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: timeout 5 make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nohup make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: command make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: stdbuf -oL make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: CI=1 make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: V=1 make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a && touch n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch n; make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (make a)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '{ touch n; }'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch $V}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(make a)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | xargs make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | xargs -n1 make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '"make" a'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a > m}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a && time make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: time -p make a}, expect: {outcome: asked, fired: [hook.sh]}}
- name: a hook with the filter Bash(make *) answers ask
  mode: bypassPermissions
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]}
  steps:
  - {tool: Bash, input: {command: make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: time make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nice make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: timeout 5 make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nohup make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: command make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: stdbuf -oL make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: CI=1 make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: V=1 make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a && touch n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch n; make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (make a)}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '{ touch n; }'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch $V}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: echo $(make a)}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | xargs make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | xargs -n1 make a}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '"make" a'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a > m}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make a && time make a}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: time -p make a}, expect: {outcome: allowed, fired: [hook.sh]}}
