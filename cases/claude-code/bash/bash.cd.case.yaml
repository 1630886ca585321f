# The clause bash.cd of specs/bash.md.
runtime: claude-code
observed: 2.1.358
files:
  a.txt: |
    x
  src/a.ts: x
  ~/o: x
  .env: x
cases:
- name: a cd to where the shell stands is cut from the command
  spec: [bash.cd, payload.fields]
  files:
    hook.sh: |
      grep -q '"command":"[^"]*cd /' && echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_UNCUT"}}'
      exit 0 # no updatedInput
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Bash
    input: {command: 'cd {{project}} && ls'}
    expect: {outcome: allowed, input: {command: ls}, fired: [hook.sh], model_sees: {lacks: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'ls; cd {{project}} && ls'}
    expect:
      outcome: allowed
      input: {command: 'ls; cd {{project}} && ls'}
      fired: [hook.sh]
      model_sees: {contains: [MARK_UNCUT]}
  - tool: Bash
    input: {command: 'cd "{{project}}" && ls'}
    expect:
      outcome: allowed
      input: {command: 'cd "{{project}}" && ls'}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_UNCUT]}
  - tool: Bash
    input: {command: 'cd {{project}}/ && ls'}
    expect:
      outcome: allowed
      input: {command: 'cd {{project}}/ && ls'}
      fired: [hook.sh]
      model_sees: {contains: [MARK_UNCUT]}
  - tool: Bash
    input: {command: 'cd {{project}}; ls'}
    expect:
      outcome: allowed
      input: {command: 'cd {{project}}; ls'}
      fired: [hook.sh]
      model_sees: {contains: [MARK_UNCUT]}
  - tool: Bash
    input: {command: cd . && ls}
    expect: {outcome: allowed, input: {command: cd . && ls}, fired: [hook.sh], model_sees: {lacks: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'echo ''cd {{project}} && ls'''}
    expect:
      outcome: allowed
      input: {command: 'echo ''cd {{project}} && ls'''}
      fired: [hook.sh]
      model_sees: {contains: [MARK_UNCUT]}
  - tool: Bash
    input: {command: cd src}
    expect: {outcome: allowed, input: {command: cd src}, fired: [hook.sh], model_sees: {lacks: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'cd {{project}}/src && ls'}
    expect: {outcome: allowed, input: {command: ls}, fired: [hook.sh], model_sees: {lacks: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'cd {{project}} && ls'}
    expect:
      outcome: allowed
      input: {command: 'cd {{project}} && ls'}
      fired: [hook.sh]
      model_sees: {contains: [MARK_UNCUT]}
  - tool: Bash
    input: {command: 'find . -name z -exec ls {} \\;'}
    expect:
      outcome: asked
      input: {command: 'find . -name z -exec ls {} \\;'}
      fired: [hook.sh]
      model_sees: {lacks: [MARK_UNCUT]}
- name: a cd into a folder that may not be read
  spec: [bash.cd, bash.paths]
  settings: {permissions: {deny: [Read(src/**)]}}
  steps:
  - tool: Bash
    input: {command: cd src}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (cd src && ls)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cd src && ls}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls src}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: pushd src}
    expect: {outcome: asked}
- name: a cd is followed only to a clear path, in a chain of &&
  spec: [bash.cd]
  mode: acceptEdits
  steps:
  - {tool: Bash, input: {command: 'cd ./nowhere && touch b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && touch b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd ./nowhere; touch b'}, expect: {outcome: asked}}
- name: a cd that goes nowhere does not keep git from running
  spec: [bash.cd]
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  setup: git init -q -b main
  steps:
  - {tool: Bash, input: {command: 'cd . && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && timeout 5 git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && cd . && ls'}, expect: {outcome: asked}}
- name: under any Read deny rule, a piped reader of a relative path after cd asks
  spec: [bash.cd]
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  settings: {permissions: {deny: ["Read(./private/**)"]}}
  steps:
  - {tool: Bash, input: {command: cd src && grep -n a b.txt | head}, expect: {outcome: asked, fired: []}}
- name: CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR undoes a cd
  spec: [bash.cd]
  files:
    sub/a: ''
    hook.sh: |
      exit 0
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh ./hook.sh}]}]}, env: {CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: '1'}}
  steps:
  - tool: Bash
    input: {command: cd sub}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
