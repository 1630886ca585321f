# What a Read rule does to commands that read files which they do not name.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: a Read deny rule and readers
  spec: [bash.read-only, bash.paths, bash.cd]
  files: {private/k: "a\n"}
  settings: {permissions: {deny: ['Read(./private/**)'], allow: ['Bash(tool:*)']}}
  steps:
  - {tool: Bash, input: {command: 'ls | xargs grep -l a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | xargs wc -l'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | xargs head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | xargs echo'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs printf'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs tool'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs -n 1 wc -l'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'xargs wc -l < a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && grep -n a b.txt | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && grep -n a b.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere; grep -n a b.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere; ls'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere; ls b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere; grep -n a {{project}}/a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && ls | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && ls b | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | grep a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | head -n 5'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | tail -5'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | head b.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && cat b.txt | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && cat b.txt && tool | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && cat {{project}}/a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat b.txt | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere; cat b.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat b.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat b.txt; cat c.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool; cat c.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat b.txt || cat c.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && find . -name a | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd . && cat a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat a.txt | head; cd nowhere'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cat a.txt; cd nowhere'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: grep -r a .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r a src}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -rn a private}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'grep a *'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'grep a */*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'grep a private/*'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'grep a priv*/k'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat */k'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat src/*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rg a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rg a src}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: find .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: find private}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: ls private}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: ls -R}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: du private}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: tree private}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git diff private/k}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git log -- private/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'git show HEAD:private/k'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git grep a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: diff -r . src}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: realpath private/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat < private/k'}, expect: {outcome: denied, by: rule}}
- name: a Read deny rule, readers and allow rules
  spec: [bash.allow, bash.paths]
  files: {'.env': "a\n"}
  settings: {permissions: {deny: ['Read(./.env)'], allow: ['Bash(xargs:*)', 'Bash(cat:*)', 'Bash(grep:*)', 'Bash(cd:*)', 'Bash(head:*)', 'Bash(cp:*)', 'Bash(tar:*)']}}
  steps:
  - {tool: Bash, input: {command: 'ls | xargs cat'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs grep a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs -n1 cat'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs -I{} cat {}'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | xargs ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs sed -n 1p'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs stat'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs tool'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs rm'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && cat b.txt | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: grep -r a .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -rn a src}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'grep a .*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat .e*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat .env*'}, expect: {outcome: allowed}}
- name: readers and opaque scripts, with a hook that allows
  spec: [permission.order, bash.unparsed]
  settings: {permissions: {deny: ['Read(./.env)']}}
  hook: 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'''
  steps:
  - {tool: Bash, input: {command: 'ls | xargs cat'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && cat b.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r a .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool &'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $(a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool "a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: eval x}, expect: {outcome: allowed}}
- name: readers and opaque scripts in bypassPermissions
  spec: [mode.bypass]
  settings: {permissions: {deny: ['Read(./.env)']}}
  mode: bypassPermissions
  steps:
  - {tool: Bash, input: {command: 'ls | xargs cat'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && cat b.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r a .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool &'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $(a'}, expect: {outcome: asked}}
- name: xargs under an Edit deny rule
  spec: [bash.read-only]
  settings: {permissions: {deny: ['Edit(./.env)']}}
  steps:
  - {tool: Bash, input: {command: 'ls | xargs wc -l'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs -d , wc -l'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | xargs -d ab wc -l'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | xargs -d ''\n'' wc -l'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | xargs -n x wc -l'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | xargs -n 1 wc -l'}, expect: {outcome: allowed}}
- name: xargs under a Read ask rule
  spec: [bash.read-only]
  settings: {permissions: {ask: ['Read(./.env)']}}
  steps:
  - {tool: Bash, input: {command: 'ls | xargs wc -l'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | xargs echo'}, expect: {outcome: allowed}}
- name: git and paths
  spec: [bash.paths]
  settings: {permissions: {allow: ['Bash(git:*)']}}
  steps:
  - {tool: Bash, input: {command: git diff /etc/hostname}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git diff -- /etc/hostname}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git diff --no-index /etc/hostname a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C /etc diff -- hostname}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C /etc diff}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git -C /etc status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git -C /etc diff hostname}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C src diff -- b.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'git -c a=b diff /etc/hostname'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git --no-pager diff /etc/hostname}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git log /etc/hostname}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git grep a /etc/hostname}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git add /etc/hostname}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git diff a..b}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git diff a/../b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'git diff HEAD~1'}, expect: {outcome: allowed}}
- name: files that make a repository
  spec: [bash.paths]
  settings: {permissions: {allow: ['Bash(git:*)', 'Bash(mkdir:*)', 'Bash(touch:*)', 'Bash(cp:*)', 'Bash(tool:*)']}}
  mode: acceptEdits
  steps:
  - {tool: Bash, input: {command: 'mkdir objects && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'mkdir refs/x; git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'mkdir ./hooks; git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'touch HEAD; git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'git status; touch HEAD'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool > HEAD; git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cp a.txt refs; git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rm HEAD; git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'touch hooks/a; tool'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'mkdir hooks2; git status'}, expect: {outcome: allowed}}
