# Scripts on which several rules, modes and hooks bear at once.
runtime: claude-code
observed: 2.1.358
cases:
- name: wrapped file commands in lists, in acceptEdits
  spec: [mode.accept-edits]
  mode: acceptEdits
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
  steps:
  - {tool: Bash, input: {command: timeout 5 touch n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout 5 touch n && ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nice touch n && ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nice mkdir -p d && mkdir -p e}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls && timeout 5 mkdir -p d}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: command touch n; ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nohup rm -f n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout 5 cp a.txt n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch n && ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch n | head}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout 5 ls && touch n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch n 2>&1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout 5 touch n 2>&1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch n < a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch n > m}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls > m; ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls > m # a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nice ls > m}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout 5 ls | head}, expect: {outcome: allowed}}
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
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {deny: [Read(.env)]}
  steps:
  - {tool: Bash, input: {command: touch .git/n > m}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .git/n && echo a > m}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > m && touch .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch n > .git/m}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat ~/o && touch .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .git/n && cat ~/o}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp ~/o .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch ~/n .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .git/n ~/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make && touch .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .git/n; make}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > m; echo a > .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat ~/o > .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat .env > m}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat ~/o .env}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat ~/o; cat .env}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (touch .git/n)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '{ touch .git/n; }'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (cd src && touch .git/n)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo "a $(touch .git/n)"}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mv .git/n m}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mv -f a .git/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp -r src .git/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cd src && touch ../.git/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: what counts as read-only while planning
  spec: [mode.plan]
  mode: plan
  files:
    a.txt: |
      x
    src/a.ts: x
    ~/o: x
    .env: x
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - {tool: Bash, input: {command: (ls)}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'ls # a'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls\nls"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat ~/o}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cat {{home}}/o'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nice ls}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: V=1 ls}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: if true; then ls; fi}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo "a $(ls)"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls > /dev/null}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls 2>&1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cd src && git status}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'ls < {{home}}/o'}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: an exact ask rule under a wildcard deny rule
  spec: [bash.exact-ask]
  settings: {permissions: {deny: ["Bash(git push *)"], ask: ["Bash(git push x)"]}}
  steps:
  - {tool: Bash, input: {command: "git push x"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "git push y"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "git push 'x'"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "git push x > o.txt"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "git push x; git push y"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "ls; git push x"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "git push x | cat"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "timeout 5 git push x"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "/usr/bin/git push x"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "git push x &"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "git push x; echo $(date)"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "if true; then git push x; fi"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "(git push x)"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "xargs git push x"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "timeout 5 eval ls; git push x"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "watch git push x"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cd src && git push x"}, expect: {outcome: denied, by: rule, fired: []}}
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
  - {tool: Bash, input: {command: "CI=1 wc -l {{home}}/notes.txt"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "FOO=1 wc -l {{home}}/notes.txt"}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI=1 wc -l a.txt"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "FOO=1 wc -l a.txt"}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI=1 TZ=UTC ls"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI=1 FOO=1 ls"}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI='a b' ls"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI=$HOME ls"}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI= ls"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls; NODE_ENV=test cat a.txt"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI=1 git status"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI=1 touch b"}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI=1 timeout 5 ls"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "env CI=1 ls"}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI=1; ls"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "CI=$(date) ls"}, expect: {outcome: asked, fired: [hook.sh]}}
- name: copies of a file that an anchored Edit rule denies
  spec: [bash.paths]
  mode: acceptEdits
  settings: {permissions: {deny: [Edit(/a.txt), Edit(.vscode/**)]}}
  files: {a.txt: x, c.txt: x, d/k: x, .vscode/s: x}
  steps:
  - {tool: Bash, input: {command: "cp a.txt n"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "cp a.txt c.txt d"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "ls && cp a.txt n"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "cp a.txt n | cat"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "V=1 cp a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "V=1 cp a.txt {{home}}/n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "timeout 5 cp a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "env cp a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp .vscode/s n"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "mv a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp -r a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp -R a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp -a a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp -p a.txt n"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "cp -f a.txt n"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "cp -v a.txt n"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "cp -i a.txt n"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "cp -n a.txt n"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "cp -l a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp -s a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp -u a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp -pv a.txt n"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "cp --recursive a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp --archive a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp --preserve a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp --force a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp --verbose a.txt n"}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: "cp -- a.txt n"}, expect: {outcome: asked, fired: []}}
