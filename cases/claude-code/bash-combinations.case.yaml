# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: a cd to where the shell stands is cut from the command
  spec: [bash.cd, payload.fields]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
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
    expect: {outcome: allowed, input: {command: 'ls; cd {{project}} && ls'}, fired: [hook.sh], model_sees: {contains: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'cd "{{project}}" && ls'}
    expect: {outcome: allowed, input: {command: 'cd "{{project}}" && ls'}, fired: [hook.sh], model_sees: {lacks: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'cd {{project}}/ && ls'}
    expect: {outcome: allowed, input: {command: 'cd {{project}}/ && ls'}, fired: [hook.sh], model_sees: {contains: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'cd {{project}}; ls'}
    expect: {outcome: allowed, input: {command: 'cd {{project}}; ls'}, fired: [hook.sh], model_sees: {contains: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: cd . && ls}
    expect: {outcome: allowed, input: {command: cd . && ls}, fired: [hook.sh], model_sees: {lacks: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'echo ''cd {{project}} && ls'''}
    expect: {outcome: allowed, input: {command: 'echo ''cd {{project}} && ls'''}, fired: [hook.sh], model_sees: {contains: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: cd src}
    expect: {outcome: allowed, input: {command: cd src}, fired: [hook.sh], model_sees: {lacks: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'cd {{project}}/src && ls'}
    expect: {outcome: allowed, input: {command: ls}, fired: [hook.sh], model_sees: {lacks: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'cd {{project}} && ls'}
    expect: {outcome: allowed, input: {command: 'cd {{project}} && ls'}, fired: [hook.sh], model_sees: {contains: [MARK_UNCUT]}}
  - tool: Bash
    input: {command: 'find . -name z -exec ls {} \\;'}
    expect: {outcome: asked, input: {command: 'find . -name z -exec ls {} \\;'}, fired: [hook.sh], model_sees: {lacks: [MARK_UNCUT]}}
- name: loops and lists under allow Bash(* test)
  spec: [bash.allow]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
  settings: {permissions: {allow: [Bash(* test)]}}
  steps:
  - tool: Bash
    input: {command: for i in 1 2; do make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make test; make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if make test; then make test; fi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: if true; then make test; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: while make test; do make test; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test # a'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test 2>&1 # a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "make test\nmake test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(make test)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test | make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; ls}
    expect: {outcome: allowed}
- name: loops and lists under allow Bash(make *)
  spec: [bash.allow]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
  settings: {permissions: {allow: [Bash(make *)]}}
  steps:
  - tool: Bash
    input: {command: for i in 1 2; do make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make test; make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if make test; then make test; fi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: if true; then make test; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: while make test; do make test; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test # a'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test 2>&1 # a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "make test\nmake test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(make test)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test | make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; ls}
    expect: {outcome: allowed}
- name: loops and lists under allow Bash(make test)
  spec: [bash.allow]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
  settings: {permissions: {allow: [Bash(make test)]}}
  steps:
  - tool: Bash
    input: {command: for i in 1 2; do make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make test; make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if make test; then make test; fi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: if true; then make test; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: while make test; do make test; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test # a'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test 2>&1 # a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "make test\nmake test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(make test)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test | make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; ls}
    expect: {outcome: allowed}
- name: loops and lists under allow Bash(make:*)
  spec: [bash.allow]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
  settings: {permissions: {allow: ['Bash(make:*)']}}
  steps:
  - tool: Bash
    input: {command: for i in 1 2; do make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make test; make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if make test; then make test; fi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: if true; then make test; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: while make test; do make test; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test # a'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test 2>&1 # a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "make test\nmake test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(make test)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test | make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; ls}
    expect: {outcome: allowed}
- name: loops and lists under allow Bash(*)
  spec: [bash.allow]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
  settings: {permissions: {allow: [Bash(*)]}}
  steps:
  - tool: Bash
    input: {command: for i in 1 2; do make test; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do make test; make test; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: if make test; then make test; fi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: if true; then make test; fi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: while make test; do make test; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test # a'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test 2>&1 # a'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "make test\nmake test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(make test)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test | make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test; ls}
    expect: {outcome: allowed}
- name: wrapped file commands in lists, in acceptEdits
  spec: [mode.accept-edits]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
  mode: acceptEdits
  steps:
  - tool: Bash
    input: {command: timeout 5 touch n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 touch n && ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nice touch n && ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nice mkdir -p d && mkdir -p e}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls && timeout 5 mkdir -p d}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command touch n; ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nohup rm -f n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 cp a.txt n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch n && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch n | head}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 ls && touch n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch n 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 touch n 2>&1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch n < a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch n > m}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls > m; ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'ls > m # a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nice ls > m}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 ls | head}
    expect: {outcome: allowed}
- name: several objections at once, under a hook that allows
  spec: [bash.paths, path.protected]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {deny: [Read(.env)]}}
  steps:
  - tool: Bash
    input: {command: touch .git/n > m}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .git/n && echo a > m}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > m && touch .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch n > .git/m}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat ~/o && touch .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .git/n && cat ~/o}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp ~/o .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch ~/n .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .git/n ~/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make && touch .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .git/n; make}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > m; echo a > .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat ~/o > .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat .env > m}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat ~/o .env}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat ~/o; cat .env}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Bash
    input: {command: (touch .git/n)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: '{ touch .git/n; }'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: (cd src && touch .git/n)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo "a $(touch .git/n)"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: mv .git/n m}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: mv -f a .git/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp -r src .git/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cd src && touch ../.git/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: a cd into a folder that may not be read
  spec: [bash.cd, bash.paths]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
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
- name: what counts as read-only while planning
  spec: [mode.plan]
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  mode: plan
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Bash
    input: {command: (ls)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls; ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'ls # a'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "ls\nls"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat ~/o}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cat {{home}}/o'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice ls}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=1 ls}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: if true; then ls; fi}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo "a $(ls)"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls > /dev/null}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls 2>&1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $HOME}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cd src && git status}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'ls < {{home}}/o'}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: variables before the shell has started, and after
  spec: [bash.opaque]
  settings: {permissions: {allow: [Bash(make *)]}}
  steps:
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: allowed}
- name: assignments before the shell has started
  spec: [bash.opaque]
  settings: {permissions: {allow: [Bash(make *)]}}
  steps:
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(make)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: v=1; make}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: allowed}
- name: another tool does not start the shell
  spec: [bash.opaque]
  settings: {permissions: {allow: [Bash(make *)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    a: x
    hook.sh: |
      sleep 1
  steps:
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked, fired: [hook.sh]}
- name: filters before the shell has started
  spec: [if.cannot-tell]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(git *)}]}]}}
  files:
    hook.sh: ''
  steps:
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: V=make; $V}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: asked, fired: []}
