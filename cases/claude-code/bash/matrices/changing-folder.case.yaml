# A cd beside git, a second cd, a write, or a read under a deny rule.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: cd with git, and a second cd
  spec: [bash.cd]
  setup: git init -q -b main
  settings: {permissions: {allow: ['Bash(tool:*)']}}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd src && git status && cd ..'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd . && ls && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd ./ && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}} && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/ && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls; cd {{project}} && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd "{{project}}" && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd src/.. && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && cd . && ls'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && cd nowhere && ls'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}} && cd nowhere && ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls && cd {{project}} && cd nowhere && ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && cd . && ls'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && cd x && ls'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'git status && cd nowhere'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'git status; cd .'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && timeout 5 git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && command git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'command cd nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'builtin cd nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && git status | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; git status | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && git status | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere | git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && ls | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && ls | xargs git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool > /dev/null'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere; ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere || ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere; cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && cat ../a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere; cat ../a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && cat ../../a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && ls ..'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && cat ../a.txt | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && ls; cat ../a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere || cat ../a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere 2>/dev/null && ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd - && ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd -P nowhere && ls'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd a b && ls'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd no* && ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'pushd nowhere && ls'}, expect: {outcome: asked}}
- name: cd with git, and a second cd, under allow rules
  spec: [bash.cd]
  setup: git init -q -b main
  settings: {permissions: {allow: ['Bash(tool:*)', 'Bash(git:*)', 'Bash(cd:*)', 'Bash(env:*)', 'Bash(pushd:*)', 'Bash(popd:*)', 'Bash(xargs:*)', 'Bash(sudo:*)', 'Bash(nice:*)', 'Bash(touch:*)', 'Bash(mkdir:*)']}}
  mode: acceptEdits
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && git add a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && git add a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && env git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && nice git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && X=1 git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && CI=1 git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && /usr/bin/git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && xargs git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && sudo git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'env cd nowhere && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'nice cd nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'pushd nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'pushd nowhere && tool'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'pushd nowhere && tool && popd'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool && cd ..'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool && cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool && cd {{project}}/other && tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && cd . && tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && touch b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd . && tool > b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && touch b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool > b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool > {{project}}/b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere; tool > b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && touch b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool > b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && mkdir -p {{project}}/b2'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; touch b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; tool > b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'touch b && cd nowhere'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool > b && cd nowhere'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | tool > b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool 2>&1 | tool'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'mkdir -p d/objects && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'mkdir -p hooks && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'touch HEAD2 && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git -C src status}, expect: {outcome: allowed}}
- name: an exact ask rule beside cd
  spec: [bash.cd, bash.exact-ask]
  settings: {permissions: {ask: ['Bash(tool a)'], deny: ['Bash(tool *)']}}
  steps:
  - {tool: Bash, input: {command: tool a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && tool a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && git status && tool a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/ && git status && tool a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls && cd {{project}} && git status && tool a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && cd . && tool a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && git status && tool a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && env git status && tool a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && nice git status && tool a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && sudo git status && tool a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && xargs git status && tool a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && cd x && tool a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && git status | tool a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'awk ''system("x")''; tool a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'find . -delete; tool a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'tool a; cp -r a b'}, expect: {outcome: asked}}
- name: cd in plan mode, with a hook that allows
  spec: [bash.cd, mode.plan]
  mode: plan
  hook: 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'''
  setup: git init -q -b main
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd . && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/ && git status'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && timeout 5 git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'command cd nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && cd x && ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd . && cd . && ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && ls'}, expect: {outcome: allowed}}
- name: where a path counts from after a cd
  spec: [bash.cd, bash.paths]
  settings: {permissions: {deny: ['Edit(./nowhere/k)', 'Edit(/top)'], allow: ['Bash(tool:*)', 'Bash(cd:*)', 'Bash(touch:*)']}}
  mode: acceptEdits
  steps:
  - {tool: Bash, input: {command: 'cd nowhere && touch k'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && touch top'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && tool > k'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && tool > top'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && touch k'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && touch top'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && touch ../top'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && touch ../b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool > k'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere; touch k'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere; touch b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && touch b; tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && touch b || tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && touch b && tool | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool | tool > b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && rm b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cp a b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && sed -i s/a/b/ b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd ./nowhere && touch b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd ./nowhere && touch k'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd {{project}}/.git && touch b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat ../a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat ../../a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere; cat ../a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat ../a.txt | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd ./nowhere && cat ../a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && git status'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; touch b; tool | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; tool | tool > b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; touch b; tool | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; git status; tool | tool'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; tool | tool; cd nowhere'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere; tool | tool; cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && touch b && cd {{project}}'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && git status && cd {{project}}'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cd}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd ~'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cd ..}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd -'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd -P .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd -- .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd "" && tool'}, expect: {outcome: allowed}}
- name: redirects and writes after a cd
  spec: [bash.cd]
  settings: {permissions: {allow: ['Bash(tool:*)', 'Bash(cd:*)', 'Bash(touch:*)']}}
  mode: acceptEdits
  steps:
  - {tool: Bash, input: {command: 'cd nowhere && tool < a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool < {{project}}/a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; tool | tool < a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; touch b | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; tool > b | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; touch b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; tool > b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; tool; touch b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool > b 2>&1'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool < *.txt'}, expect: {outcome: asked}}
- name: readers after a cd, under a Read deny rule
  spec: [bash.cd]
  settings: {permissions: {deny: ['Read(./.env)'], allow: ['Bash(tool:*)', 'Bash(cd:*)', 'Bash(du:*)', 'Bash(tree:*)', 'Bash(git:*)', 'Bash(awk:*)', 'Bash(sed:*)', 'Bash(jq:*)', 'Bash(rg:*)', 'Bash(find:*)', 'Bash(cp:*)']}}
  steps:
  - {tool: Bash, input: {command: 'cd nowhere && tool a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && du a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && git2'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && awk 1 a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && sed -n 1p a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | sed -n 1p'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | jq .'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | wc -l'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | sort -k 2'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | cut -d , -f 1'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | tr a b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | grep -A 3 a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | tail -n 3'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | head -c 3'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | uniq -c'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere && grep -r a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && rg a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool | rg a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && find'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && ls'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && tool < a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && cat ~/a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd ./nowhere && cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd ./nowhere && cat ../a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat ../a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat .env'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere; cat .env'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd nowhere && cat .env'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool && cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat a.txt && tool | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool | tool && cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat a.txt 2>&1'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd "{{project}}/nowhere" && cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere 2>/dev/null && cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere/../x && cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool && cd {{project}}/nowhere && cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cd {{project}}/nowhere &&\ncat a.txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && echo "a;b" && cat a.txt'}, expect: {outcome: asked}}
- name: a Read deny rule and a cd that goes nowhere
  spec: [bash.cd]
  settings: {permissions: {deny: ['Read(./.env)'], allow: ['Bash(tool:*)', 'Bash(cd:*)', 'Bash(echo:*)', 'Bash(grep:*)', 'Bash(head:*)', 'Bash(cat:*)']}}
  steps:
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt | head -30'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; echo a; cat a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; grep -r a src/ | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; grep -r a src/'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; grep -r a src/; tool | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt; tool | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; tool | cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; tool | tool; cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; echo "a" ; cat a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cd {{project}}\ncat a.txt | head"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cd {{project}}\ncat a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; tool; cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; tool; cat a.txt | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; tool; cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; tool; cat a.txt | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . && tool && cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/; tool; cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool; cd {{project}}; cat a.txt'}, expect: {outcome: allowed}}
- name: a cd that goes nowhere before a pipe
  spec: [bash.cd]
  settings: {permissions: {deny: ['Read(./.env)'], allow: ['Bash(tool:*)', 'Bash(cd:*)', 'Bash(echo:*)', 'Bash(grep:*)', 'Bash(head:*)', 'Bash(cat:*)', 'Bash(sed:*)', 'Bash(find:*)', 'Bash(git:*)']}}
  steps:
  - {tool: Bash, input: {command: 'cd {{project}}; echo "===a b==="; cat a.txt | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; grep -rEln "a|b" src/ | head -30'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt; cat a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; grep -rEn "<a|b" src/b.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; sed -n 1p a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; find . -name a | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; git status; cat a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt 2>/dev/null | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cd {{project}}\necho a\ncat a.txt | head"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; echo a; echo b; cat a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; ls; cat a.txt | head'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt | head; tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; cat a.txt | head; cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}; echo a | cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd .; cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd .; cat a.txt; tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; echo a; cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd .; cat a.txt; cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd .; touch b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; tool > b'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd . || cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere; echo a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat a.txt > /dev/null'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && cat a.txt 2>/dev/null'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool 2>&1 && cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && echo "a|b" && cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && echo "a&b" && cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && echo "a $(echo b)" && cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && tool < a.txt'}, expect: {outcome: allowed}}
- name: a cd that goes nowhere, beside an equals sign
  spec: [bash.cd]
  settings: {permissions: {deny: ['Read(./.env)'], allow: ['Bash(cd:*)', 'Bash(echo:*)', 'Bash(grep:*)', 'Bash(head:*)', 'Bash(cat:*)']}}
  steps:
  - {tool: Bash, input: {command: 'cd .; echo "a=b"; cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd .; echo "=="; cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; echo "== a =="; cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; echo "==a"; cat a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd .; grep --include=a b a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd .; echo "a b"; cat a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd .; echo "--- a ---"; cat a.txt'}, expect: {outcome: allowed}}
- name: sed and grep without a file, after a cd
  spec: [bash.cd]
  settings: {permissions: {deny: ['Read(./.env)'], allow: ['Bash(tool:*)', 'Bash(sed:*)', 'Bash(tee:*)', 'Bash(mkdir:*)']}}
  steps:
  - {tool: Bash, input: {command: 'cd nowhere; tool | sed -n ''/a/p'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere; tool | sed ''s/a/b/'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere; tool | sed ''s|a|b|'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere; tool | tee'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere; tool | tee /dev/null'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere; mkdir'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere; grep -rn a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere; grep -Rl a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere; tool | grep -n a'}, expect: {outcome: allowed}}
