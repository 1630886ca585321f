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
- name: which unknown arguments a filter can rule out
  spec: [if.cannot-tell]
  files:
    a.txt: |
      x
    ~/o: x
    hook.sh: ''
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(git *)}]}]}}
  mode: dontAsk
  steps:
  - tool: Bash
    input: {command: echo $(find . -name a)}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(ls '*.ts')}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: find . -name $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice make $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: timeout 5 make $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: env make $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: xargs make $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: sh $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: bash -c $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: eval $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: sudo make $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: ssh host $V}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: python3 $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: awk $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: make $V 'a b'}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: make $V *.txt}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: make $V 2>&1}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: make $V > /dev/null}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: CI=1 make $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(ls | wc -l)}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(nice ls)}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(ls 2>&1)}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(ls $V)}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: make $V && ls}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: make $V | wc}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: ./run $V}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: make "$V"}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: make -C $V all}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: source $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: command make $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(echo "$HOME")}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(make "a $USER")}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: make $V "a b"}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: echo "is $(make test $V)"}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: sed $V}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: node $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: perl $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: ruby $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: php $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: python $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
  - tool: Bash
    input: {command: npm $V}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: npx $V}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: grep $V}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: echo a$(date)}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: make a\b $V}
    expect: {outcome: denied, by: mode, fired: [hook.sh]}
- name: an exact filter meets an unknown argument
  spec: [if.cannot-tell]
  files:
    a.txt: |
      x
    ~/o: x
    hook.sh: ''
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(git)}]}]}}
  steps:
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make $V}
    expect: {outcome: asked, fired: [hook.sh]}
- name: an Edit allow rule opens a path for reading
  spec: [path.outside]
  files:
    a.txt: |
      x
    ~/o: x
    hook.sh: ''
  settings: {permissions: {allow: [Edit(~/o)]}}
  steps:
  - tool: Read
    input: {file_path: '{{home}}/o'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x, path: '{{home}}/o'}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: 'cat {{home}}/o'}
    expect: {outcome: asked, fired: []}
- name: the source of a copy under an Edit deny rule
  spec: [bash.paths]
  files:
    a.txt: |
      x
    ~/o: x
    hook.sh: ''
  settings: {permissions: {deny: [Edit(~/**), Edit(a.txt)]}}
  steps:
  - tool: Bash
    input: {command: 'cp {{home}}/o n'}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: cp a.txt n}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: 'mv {{home}}/o n'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: 'cp {{home}}/o a.txt'}
    expect: {outcome: denied, by: rule, fired: []}
- name: the time keyword under a hook that allows
  spec: [permission.order, bash.opaque]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Bash
    input: {command: time git push}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time make}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time git status}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice git push}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: git push}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time touch n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls; time make}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time -p make}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: the time keyword with Bash allowed
  spec: [bash.opaque]
  settings: {permissions: {allow: [Bash]}}
  steps:
  - tool: Bash
    input: {command: time git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time make}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time ls}
    expect: {outcome: allowed}
- name: a copy to outside under an Edit deny rule on its source
  spec: [bash.paths]
  files:
    a.txt: |
      x
    ~/o: x
    hook.sh: ''
  settings: {permissions: {deny: [Edit(a.txt)]}}
  steps:
  - tool: Bash
    input: {command: 'cp a.txt {{home}}/n'}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: 'mv a.txt {{home}}/n'}
    expect: {outcome: denied, by: rule, fired: []}
- name: a hook with the filter Bash(make *) answers allow
  spec: [if.wrapped]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]}}
  steps:
  - tool: Bash
    input: {command: make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: timeout 5 make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: nohup make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: command make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: stdbuf -oL make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sudo make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: CI=1 make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=1 make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a && touch n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch n; make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: (make a)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: '{ touch n; }'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch $V}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: echo $(make a)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | xargs make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | xargs -n1 make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '"make" a'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a > m}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a && time make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time -p make a}
    expect: {outcome: asked, fired: [hook.sh]}
- name: a hook with the filter Bash(make:*) answers allow
  spec: [if.wrapped]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'Bash(make:*)'}]}]}}
  steps:
  - tool: Bash
    input: {command: make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: timeout 5 make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: nohup make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: command make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: stdbuf -oL make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sudo make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: CI=1 make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=1 make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a && touch n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch n; make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: (make a)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: '{ touch n; }'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch $V}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: echo $(make a)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | xargs make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | xargs -n1 make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '"make" a'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a > m}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a && time make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time -p make a}
    expect: {outcome: asked, fired: [hook.sh]}
- name: a hook with the filter Bash(make a) answers allow
  spec: [if.wrapped]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make a)}]}]}}
  steps:
  - tool: Bash
    input: {command: make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: timeout 5 make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: nohup make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: command make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: stdbuf -oL make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sudo make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: CI=1 make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=1 make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a && touch n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch n; make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: (make a)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: '{ touch n; }'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch $V}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(make a)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | xargs make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | xargs -n1 make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '"make" a'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a > m}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a && time make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: time -p make a}
    expect: {outcome: asked, fired: [hook.sh]}
- name: a hook with the filter Bash(make *) answers ask
  spec: [if.wrapped]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]}}
  mode: bypassPermissions
  steps:
  - tool: Bash
    input: {command: make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: time make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: timeout 5 make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: nohup make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: command make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: stdbuf -oL make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: sudo make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: CI=1 make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=1 make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a && touch n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch n; make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: (make a)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '{ touch n; }'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch $V}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: echo $(make a)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | xargs make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | xargs -n1 make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: '"make" a'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a > m}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make a && time make a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: time -p make a}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: a hook with a filter rewrites a wrapped command
  spec: [if.wrapped]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make b"}}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]}}
  steps:
  - tool: Bash
    input: {command: make a}
    expect: {outcome: allowed, input: {command: make b}, fired: [hook.sh]}
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: asked, input: {command: env make a}, fired: [hook.sh]}
  - tool: Bash
    input: {command: time make a}
    expect: {outcome: asked, input: {command: time make a}, fired: [hook.sh]}
- name: a wrapped command whose hook gives context
  spec: [if.wrapped]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "MARK_CONTEXT"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]}}
  mode: bypassPermissions
  steps:
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
- name: a wrapped command whose hook gives defer
  spec: [if.wrapped]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]}}
  mode: bypassPermissions
  steps:
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Done.
    expect: {outcome: allowed, fired: []}
- name: a wrapped command whose hook gives continue false
  spec: [if.wrapped]
  files:
    hook.sh: |
      printf '%s\n' '{"continue": false}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}]}}
  mode: bypassPermissions
  steps:
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - say: Done.
    expect: {outcome: skipped}
- name: a wrapped command and the events around it
  spec: [if.wrapped]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
    post.sh: |
      echo MARK_POST >&2; exit 2
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(make *)}]}], PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/post.sh, if: Bash(ls *)}]}]}}
  steps:
  - tool: Bash
    input: {command: env make a}
    expect: {outcome: asked, fired: [hook.sh], model_sees: {lacks: [MARK_POST]}}
  - tool: Bash
    input: {command: timeout 5 ls}
    expect: {outcome: allowed, fired: [post.sh], model_sees: {contains: [MARK_POST]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [post.sh], model_sees: {contains: [MARK_POST]}}
- name: an exact ask rule under a wildcard deny rule
  spec: [bash.exact-ask]
  settings: {permissions: {deny: ["Bash(git push *)"], ask: ["Bash(git push x)"]}}
  steps:
  - tool: Bash
    input: {command: "git push x"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "git push y"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "git push 'x'"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "git push x > o.txt"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "git push x; git push y"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "ls; git push x"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "git push x | cat"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "timeout 5 git push x"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "/usr/bin/git push x"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "git push x &"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "git push x; echo $(date)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "if true; then git push x; fi"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "(git push x)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "xargs git push x"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "timeout 5 eval ls; git push x"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "watch git push x"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cd src && git push x"}
    expect: {outcome: denied, by: rule, fired: []}
- name: a prefix ask rule under a wildcard deny rule
  spec: [bash.exact-ask]
  settings: {permissions: {deny: ["Bash(git push *)"], ask: ["Bash(git push:*)"]}}
  steps:
  - tool: Bash
    input: {command: "git push"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "git push x"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "git status; git push"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "V=x; git push $V"}
    expect: {outcome: denied, by: rule, fired: []}
- name: an exact ask rule under a prefix deny rule of the same command
  spec: [bash.exact-ask]
  settings: {permissions: {deny: ["Bash(git push x:*)"], ask: ["Bash(git push x)"]}}
  steps:
  - tool: Bash
    input: {command: "git push x"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "ls; git push x"}
    expect: {outcome: denied, by: rule, fired: []}
- name: an exact ask rule after one cd or two
  spec: [bash.exact-ask]
  settings: {permissions: {deny: ["Bash(make:*)"], ask: ["Bash(make x)"]}}
  steps:
  - tool: Bash
    input: {command: "cd src && make x"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cd a; cd b; make x"}
    expect: {outcome: denied, by: rule, fired: []}
- name: an ask rule under a wildcard deny rule for a pipeline
  spec: [bash.exact-ask]
  settings: {permissions: {deny: ["Bash(make x | *)"], ask: ["Bash(make *)"]}}
  steps:
  - tool: Bash
    input: {command: "make x | cat"}
    expect: {outcome: asked, fired: []}
- name: an exact ask rule under an exact deny rule for a pipeline
  spec: [bash.exact-ask]
  settings: {permissions: {deny: ["Bash(make x | cat)"], ask: ["Bash(make x)"]}}
  steps:
  - tool: Bash
    input: {command: "make x | cat"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "make x"}
    expect: {outcome: asked, fired: []}
- name: an exact ask rule for xargs itself
  spec: [bash.exact-ask]
  settings: {permissions: {deny: ["Bash(xargs *)"], ask: ["Bash(xargs make x)"]}}
  steps:
  - tool: Bash
    input: {command: "echo a | xargs make x"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "echo a | xargs make y"}
    expect: {outcome: denied, by: rule, fired: []}
- name: a hook allows a read after a variable in plan mode
  spec: [mode.plan]
  mode: plan
  files:
    a.txt: "x\n"
    ~/notes.txt: "x\n"
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  hook: sh "$CLAUDE_PROJECT_DIR"/hook.sh
  steps:
  - tool: Bash
    input: {command: "CI=1 wc -l {{home}}/notes.txt"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "FOO=1 wc -l {{home}}/notes.txt"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI=1 wc -l a.txt"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "FOO=1 wc -l a.txt"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI=1 TZ=UTC ls"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI=1 FOO=1 ls"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI='a b' ls"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI=$HOME ls"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI= ls"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "ls; NODE_ENV=test cat a.txt"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI=1 git status"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI=1 touch b"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI=1 timeout 5 ls"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "env CI=1 ls"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI=1; ls"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "CI=$(date) ls"}
    expect: {outcome: asked, fired: [hook.sh]}
- name: a copy to a protected path under an Edit deny rule on its source
  spec: [bash.paths]
  settings: {permissions: {deny: [Edit(src/**)]}}
  files: {src/b.ts: "x\n"}
  steps:
  - tool: Bash
    input: {command: V=1 cp src/b.ts .vscode/n}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: cp src/b.ts .git/n}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: cp src/b.ts n}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cp src/b.ts {{home}}/n"}
    expect: {outcome: asked, fired: []}
- name: copies of a file that an anchored Edit rule denies
  spec: [bash.paths]
  mode: acceptEdits
  settings: {permissions: {deny: [Edit(/a.txt), Edit(.vscode/**)]}}
  files: {a.txt: x, c.txt: x, d/k: x, .vscode/s: x}
  steps:
  - tool: Bash
    input: {command: "cp a.txt n"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: "cp a.txt c.txt d"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: "ls && cp a.txt n"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: "cp a.txt n | cat"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: "V=1 cp a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "V=1 cp a.txt {{home}}/n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "timeout 5 cp a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "env cp a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp .vscode/s n"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "mv a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -r a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -R a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -a a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -p a.txt n"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cp -f a.txt n"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cp -v a.txt n"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cp -i a.txt n"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cp -n a.txt n"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cp -l a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -s a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -u a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -pv a.txt n"}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: "cp --recursive a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp --archive a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp --preserve a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp --force a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp --verbose a.txt n"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -- a.txt n"}
    expect: {outcome: asked, fired: []}
- name: copies into a folder under an Edit deny rule on the arriving file
  spec: [bash.paths]
  mode: acceptEdits
  settings: {permissions: {deny: [Edit(d/a.txt), Edit(d/c.txt)]}}
  files: {a.txt: x, c.txt: x, d/k: x, .vscode/s: x}
  steps:
  - tool: Bash
    input: {command: "cp a.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp a.txt d/"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp a.txt d/m"}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: "cp .vscode/s c.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "mv c.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "V=1 cp a.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Bash
    input: {command: "cp -r a.txt d"}
    expect: {outcome: denied, by: rule, fired: []}
