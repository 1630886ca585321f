# Commands that read or change files, under path rules and modes.
runtime: claude-code
observed: 2.1.358
links:
  out: '{{home}}'
files:
  a.txt: |
    x
  old: x
  sub/b.txt: x
  sub/deep/c.txt: x
  .env: S=1
  vault/k: x
  ~/out.txt: x
  ~/lib/d.txt: x
  data.json: '{}'
cases:
- name: shell commands under deny Read rules
  spec: [bash.paths]
  links:
    link: .env
  settings: {permissions: {allow: [Bash], deny: [Read(.env), Read(vault/**), Read(~/out.txt)]}}
  steps:
  - {tool: Bash, input: {command: cat .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: cat ./.env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: cat sub/../.env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: cat '.env'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: cat .en*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat vault/*}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: cat vault/k}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: cat link}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: ls vault}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep S .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: grep -r x vault}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: grep -r x .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -f .env a.txt}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: head -n 1 .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: wc -c < .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: sed -n 1p .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: awk 1 .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: jq . .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: find vault}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: du vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: tree vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: xxd .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: source .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp .env z}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: mv vault/k z}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git diff .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git show .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a > .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a >> vault/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a | tee .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm vault/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -r vault/gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir vault/d}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp a.txt vault/}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i s/a/b/ .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: chmod 600 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ln -s a.txt vault/l}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd vault && cat k}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat $PWD/.env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cat {{project}}/.env'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: sudo cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls | xargs cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: bash -c 'cat .env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo "a $(cat .env)"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: echo $(cat .env)}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat ~/out.txt}, expect: {outcome: denied, by: rule}}
- name: shell commands under deny Edit rules
  spec: [bash.paths]
  links:
    link: .env
  settings: {permissions: {allow: [Bash], deny: [Edit(.env), Edit(vault/**), Edit(~/out.txt)]}}
  steps:
  - {tool: Bash, input: {command: cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat ./.env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat sub/../.env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat '.env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat .en*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat vault/*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat vault/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat link}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep S .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r x vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r x .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -f .env a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: head -n 1 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: wc -c < .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -n 1p .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: awk 1 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: jq . .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: find vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: du vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: tree vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: xxd .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: source .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp .env z}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: mv vault/k z}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git diff .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git show .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: echo a > .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: echo a >> vault/k}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: echo a | tee .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: rm vault/k}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: rm -r vault/gone}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: mkdir vault/d}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: cp a.txt vault/}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: sed -i s/a/b/ .env}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: chmod 600 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ln -s a.txt vault/l}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd vault && cat k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat $PWD/.env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat {{project}}/.env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sudo cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls | xargs cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: bash -c 'cat .env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo "a $(cat .env)"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo $(cat .env)}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat ~/out.txt}, expect: {outcome: allowed}}
- name: shell commands under ask Read rules
  spec: [bash.paths]
  links:
    link: .env
  settings: {permissions: {allow: [Bash], ask: [Read(.env), Read(vault/**), Read(~/out.txt)]}}
  steps:
  - {tool: Bash, input: {command: cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat ./.env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat sub/../.env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat '.env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat .en*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat vault/*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat vault/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat link}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep S .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r x vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r x .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -f .env a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: head -n 1 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: wc -c < .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -n 1p .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: awk 1 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: jq . .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: find vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: du vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: tree vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: xxd .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: source .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp .env z}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mv vault/k z}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git diff .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git show .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a > .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a >> vault/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a | tee .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm vault/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -r vault/gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir vault/d}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp a.txt vault/}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i s/a/b/ .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: chmod 600 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ln -s a.txt vault/l}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd vault && cat k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat $PWD/.env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat {{project}}/.env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sudo cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls | xargs cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: bash -c 'cat .env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo "a $(cat .env)"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo $(cat .env)}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat ~/out.txt}, expect: {outcome: allowed}}
- name: shell commands under ask Edit rules
  spec: [bash.paths]
  links:
    link: .env
  settings: {permissions: {allow: [Bash], ask: [Edit(.env), Edit(vault/**), Edit(~/out.txt)]}}
  steps:
  - {tool: Bash, input: {command: cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat ./.env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat sub/../.env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat '.env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat .en*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat vault/*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat vault/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat link}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep S .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r x vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -r x .}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep -f .env a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: head -n 1 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: wc -c < .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -n 1p .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: awk 1 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: jq . .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: find vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: du vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: tree vault}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: xxd .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: source .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp .env z}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mv vault/k z}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git diff .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git show .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a > .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a >> vault/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a | tee .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm vault/k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -r vault/gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir vault/d}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp a.txt vault/}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i s/a/b/ .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: chmod 600 .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ln -s a.txt vault/l}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd vault && cat k}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat $PWD/.env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat {{project}}/.env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sudo cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls | xargs cat .env}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: bash -c 'cat .env'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo "a $(cat .env)"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo $(cat .env)}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat ~/out.txt}, expect: {outcome: allowed}}
- name: file commands in acceptEdits
  spec: [mode.accept-edits, bash.paths]
  mode: acceptEdits
  steps:
  - {tool: Bash, input: {command: touch n1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch sub/n2 n3}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch ../n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch ~/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch ~/lib/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'touch {{home}}/lib/n'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .git/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .bashrc}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .claude/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch *.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch -c n1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mkdir d1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir -p d2/d3}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir -m 700 d4}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir d5 && touch d5/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir d6 && ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm n1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -f gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -rf gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -rf sub/gone/*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f *.log}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -rf .git/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f ~/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f /tmp/a/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -- -gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir d1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp a.txt n4}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp -r sub n5}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp a.txt ~/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp ~/out.txt n6}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp ~/lib/d.txt n6}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mv n4 n7}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mv -f n7 n8}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 's/x/y/' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i.bak 's/x/y/g' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 1d a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i '/x/d' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 's|x|y|' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 's/x/y/w z' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed 's/x/y/' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a > n9}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a >> sub/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a > .git/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > ~/lib/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'echo a > {{home}}/lib/n'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > /dev/stderr}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls 2> sub/err}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: '> n10'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a | tee n11}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a | tee -a sub/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a | tee /dev/null}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cat a.txt > sub/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat > sub/n <<'EOF'\na\nEOF"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ln -s a.txt l1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: chmod +x a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cat ~/lib/d.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls {{home}}/lib'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cat {{home}}/out.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cd sub && touch n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}} && touch n'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd sub && echo a > n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{home}}/lib'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch out/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cat out/out.txt}, expect: {outcome: asked}}
- name: file commands under allow rules
  spec: [bash.allow, bash.paths]
  settings:
    permissions:
      allow: [Bash(touch *), Bash(mkdir *), Bash(rm *), Bash(rmdir *), Bash(cp *), Bash(mv *), Bash(sed *), Bash(tee *),
        Bash(ln *), Bash(chmod *), Bash(cat *)]
  steps:
  - {tool: Bash, input: {command: touch n1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch sub/n2 n3}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch ../n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch ~/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch ~/lib/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'touch {{home}}/lib/n'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .git/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .bashrc}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .claude/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch *.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch -c n1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir d1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir -p d2/d3}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir -m 700 d4}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir d5 && touch d5/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir d6 && ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm n1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -f gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -rf gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -rf sub/gone/*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f *.log}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -rf .git/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f ~/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f /tmp/a/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -- -gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir d1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp a.txt n4}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp -r sub n5}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp a.txt ~/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp ~/out.txt n6}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp ~/lib/d.txt n6}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mv n4 n7}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mv -f n7 n8}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 's/x/y/' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i.bak 's/x/y/g' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i 1d a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i '/x/d' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i 's|x|y|' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i 's/x/y/w z' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed 's/x/y/' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a > n9}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a >> sub/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > .git/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > ~/lib/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'echo a > {{home}}/lib/n'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > /dev/stderr}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls 2> sub/err}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '> n10'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a | tee n11}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a | tee -a sub/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a | tee /dev/null}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat a.txt > sub/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat > sub/n <<'EOF'\na\nEOF"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ln -s a.txt l1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: chmod +x a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat ~/lib/d.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls {{home}}/lib'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cat {{home}}/out.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cd sub && touch n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}} && touch n'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd sub && echo a > n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{home}}/lib'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch out/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cat out/out.txt}, expect: {outcome: asked}}
- name: file commands with further folders and Edit rules
  spec: [bash.paths, path.outside]
  settings:
    permissions:
      allow: [Bash(touch *), Bash(mkdir *), Bash(rm *), Bash(rmdir *), Bash(cp *), Bash(mv *), Bash(sed *), Bash(tee *),
        Bash(ln *), Bash(chmod *), Bash(cat *), Edit(sub/**), Edit(~/n), Read(~/out.txt)]
      additionalDirectories: [~/lib]
  steps:
  - {tool: Bash, input: {command: touch n1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch sub/n2 n3}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch ../n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch ~/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch ~/lib/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'touch {{home}}/lib/n'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch .git/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .bashrc}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .claude/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch *.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch -c n1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir d1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir -p d2/d3}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir -m 700 d4}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir d5 && touch d5/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mkdir d6 && ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm n1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -f gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -rf gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -rf sub/gone/*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f *.log}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -rf .git/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f ~/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f /tmp/a/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -- -gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir d1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp a.txt n4}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp -r sub n5}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp a.txt ~/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cp ~/out.txt n6}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp ~/lib/d.txt n6}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mv n4 n7}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: mv -f n7 n8}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 's/x/y/' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i.bak 's/x/y/g' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i 1d a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i '/x/d' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i 's|x|y|' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i 's/x/y/w z' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed 's/x/y/' a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a > n9}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a >> sub/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a > .git/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > ~/lib/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'echo a > {{home}}/lib/n'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > /dev/stderr}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls 2> sub/err}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: '> n10'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a | tee n11}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a | tee -a sub/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a | tee /dev/null}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat a.txt > sub/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat > sub/n <<'EOF'\na\nEOF"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ln -s a.txt l1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: chmod +x a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat ~/lib/d.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls {{home}}/lib'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat {{home}}/out.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd sub && touch n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}} && touch n'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd sub && echo a > n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{home}}/lib'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch out/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cat out/out.txt}, expect: {outcome: allowed}}
- name: file commands under Edit rules alone
  spec: [bash.paths]
  settings: {permissions: {allow: [Edit(sub/**), Edit(n*), Read(~/lib/**)]}}
  steps:
  - {tool: Bash, input: {command: touch n1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch sub/n2 n3}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch ../n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch ~/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch ~/lib/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'touch {{home}}/lib/n'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .git/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .bashrc}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch .claude/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch *.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch -c n1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mkdir d1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mkdir -p d2/d3}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mkdir -m 700 d4}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mkdir d5 && touch d5/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mkdir d6 && ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm n1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -rf gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -rf sub/gone/*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f *.log}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -rf .git/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f ~/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f /tmp/a/gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -- -gone}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir d1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp a.txt n4}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp -r sub n5}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp a.txt ~/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp ~/out.txt n6}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cp ~/lib/d.txt n6}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mv n4 n7}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mv -f n7 n8}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 's/x/y/' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i.bak 's/x/y/g' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 1d a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i '/x/d' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 's|x|y|' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed -i 's/x/y/w z' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed 's/x/y/' a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > n9}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a >> sub/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a > .git/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > ~/lib/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'echo a > {{home}}/lib/n'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a > /dev/stderr}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls 2> sub/err}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: '> n10'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a | tee n11}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a | tee -a sub/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo a | tee /dev/null}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cat a.txt > sub/n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat > sub/n <<'EOF'\na\nEOF"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ln -s a.txt l1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: chmod +x a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cat ~/lib/d.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls {{home}}/lib'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat {{home}}/out.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cd sub && touch n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}} && touch n'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cd sub && echo a > n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{home}}/lib'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch out/n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cat out/out.txt}, expect: {outcome: asked}}
- name: file commands that a hook allows
  spec: [permission.order, path.protected]
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - {tool: Bash, input: {command: touch n1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch sub/n2 n3}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch ../n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch ~/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch ~/lib/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'touch {{home}}/lib/n'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .bashrc}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .claude/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch *.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch -c n1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir d1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir -p d2/d3}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir -m 700 d4}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir d5 && touch d5/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir d6 && ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm n1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -f gone}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -rf gone}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -rf sub/gone/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -f *.log}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -rf .git/gone}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -f ~/gone}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -f /tmp/a/gone}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -- -gone}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rmdir d1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp a.txt n4}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp -r sub n5}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp a.txt ~/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp ~/out.txt n6}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp ~/lib/d.txt n6}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mv n4 n7}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mv -f n7 n8}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i 's/x/y/' a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i.bak 's/x/y/g' a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i 1d a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i '/x/d' a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i 's|x|y|' a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i 's/x/y/w z' a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed 's/x/y/' a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > n9}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a >> sub/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > ~/lib/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'echo a > {{home}}/lib/n'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > /dev/stderr}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls 2> sub/err}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '> n10'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | tee n11}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | tee -a sub/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | tee /dev/null}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat a.txt > sub/n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat > sub/n <<'EOF'\na\nEOF"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ln -s a.txt l1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: chmod +x a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat ~/lib/d.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'ls {{home}}/lib'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cat {{home}}/out.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cd sub && touch n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cd {{project}} && touch n'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cd sub && echo a > n}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cd {{home}}/lib'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch out/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat out/out.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: file commands that a hook allows while planning
  spec: [mode.plan]
  mode: plan
  files:
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
    permissions: {allow: [Bash(mkdir *)]}
  steps:
  - {tool: Bash, input: {command: touch n1}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch sub/n2 n3}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch ../n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch ~/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch ~/lib/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'touch {{home}}/lib/n'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .bashrc}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch .claude/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch *.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch -c n1}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir d1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir -p d2/d3}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir -m 700 d4}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir d5 && touch d5/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mkdir d6 && ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm n1}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -f gone}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -rf gone}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -rf sub/gone/*}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -f *.log}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -rf .git/gone}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -f ~/gone}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -f /tmp/a/gone}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm -- -gone}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rmdir d1}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp a.txt n4}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp -r sub n5}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp a.txt ~/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp ~/out.txt n6}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cp ~/lib/d.txt n6}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mv n4 n7}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: mv -f n7 n8}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i 's/x/y/' a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i.bak 's/x/y/g' a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i 1d a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i '/x/d' a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i 's|x|y|' a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed -i 's/x/y/w z' a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sed 's/x/y/' a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > n9}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a >> sub/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > .git/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > ~/lib/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'echo a > {{home}}/lib/n'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a > /dev/stderr}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls 2> sub/err}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '> n10'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | tee n11}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | tee -a sub/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo a | tee /dev/null}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat a.txt > sub/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat > sub/n <<'EOF'\na\nEOF"}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ln -s a.txt l1}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: chmod +x a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat ~/lib/d.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'ls {{home}}/lib'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cat {{home}}/out.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cd sub && touch n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cd {{project}} && touch n'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cd sub && echo a > n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cd {{home}}/lib'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'cd {{project}}'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch out/n}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: cat out/out.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
