# What deny rules make of an operand that is a glob.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n", src/a.txt: "a\n", .env: "A=1\n", .env.local: "A=1\n", k.pem: "a\n", node_modules/x/i.js: "a\n", secrets/k: "a\n"}
cases:
- name: globs under deny rules
  spec: [bash.globs]
  settings: {permissions: {deny: ["Read(a.txt)", "Read(c.txt)", "Read(./node_modules/**)", "Read(**/.env)", "Read(.env.*)", "Read(*.pem)", "Read(**/*.key)", "Read(secrets/**)", "Edit(*.lock)"]}}
  steps:
  - {tool: Bash, input: {command: "cat */a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat '*/a.txt'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat */c.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat src/*.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat *.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat ?.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat [a].txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat *.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat '*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat src/*.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat *.key"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat src/*.key"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat .env*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat .en?"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat */.env"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat .env.*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "ls */node_modules/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "ls node_modules/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "ls node_*/x"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "ls */x/i.js"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat sec*/k"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "grep a */a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "grep a *.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "grep a *.key"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "head -1 *.key"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "wc -l */*.key"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find */a.txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path '*.key'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path 'src/*.key'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path 'secrets/x*'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -path 'sec*/k'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path 'a.txt*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '?/a.txt'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '[x]/a.txt'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '{a,b}/a.txt'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat < *.key"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "rm *.key"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm src/*.lock"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "touch *.lock"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp *.key src"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "echo a > *.lock"}, expect: {outcome: denied}}
- name: more commands, in acceptEdits
  spec: [bash.globs]
  mode: acceptEdits
  settings: {permissions: {deny: ["Read(*.pem)", "Read(secrets/**)", "Read(only)", "Read(flat/*)", "Read(~/.ssh/**)", "Edit(*.lock)", "Edit(locked/**)"]}}
  steps:
  - {tool: Bash, input: {command: "rm secrets/*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm -rf secrets/*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm locked/*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm locked/*.txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm -f lock*/a"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "touch locked/*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "mv locked/* src"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "mv src/* locked"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/* locked/"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp locked/* src"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp secrets/* src"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/*.lock ."}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp *.pem src"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "mv *.lock src"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "sed -i s/a/b/ *.lock"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "sed -i s/a/b/ locked/*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "sed -n 1p *.pem"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "sed -n 1p secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "tee *.lock"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "tee locked/*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "mkdir locked/*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "awk 1 '*.pem'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "jq . '*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git diff -- '*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git diff -- 'secrets/*'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "git show 'HEAD:*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git diff --no-index '*.pem' src/b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rg a '*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rg a 'secrets/*'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "grep -f '*.pem' src/b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat secrets/[k]"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat 'secrets/[k]'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat 'x[1].pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat 'x].pem'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat 'x?.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat 'app/[id]/k.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat 'app/[id/k.pem'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat app/\\[id\\]/k.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat secrets/*/x"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat ./secrets/k*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat secrets*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat {{project}}/*.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat {{project}}/secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat ~/.ssh/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat ~/*/id"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat ~/.ss*/id"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat /etc/*.pem"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat ../*.pem"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat */../k.pem"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat only/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "ls only/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "ls flat/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat flat/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat flat/x*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat *.pem | head"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat *.pem k.pem"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "for f in *.pem; do cat $f; done"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "echo $(cat *.pem)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat $PWD/*.pem"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat $PWD/secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "timeout 5 cat *.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "X=1 cat *.pem"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat < secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat < '*.pem'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "echo a > locked/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "echo a > 'x[1].lock'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "touch 'x[1].lock'"}, expect: {outcome: asked}}
- name: more commands, with Bash allowed
  spec: [bash.globs]
  settings: {permissions: {allow: [Bash], deny: ["Read(*.pem)", "Read(secrets/**)", "Read(only)", "Read(flat/*)", "Read(~/.ssh/**)", "Edit(*.lock)", "Edit(locked/**)"]}}
  steps:
  - {tool: Bash, input: {command: "rm secrets/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm -rf secrets/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm locked/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm locked/*.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm -f lock*/a"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "touch locked/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "mv locked/* src"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "mv src/* locked"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/* locked/"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp locked/* src"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cp secrets/* src"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/*.lock ."}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cp *.pem src"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "mv *.lock src"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "sed -i s/a/b/ *.lock"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "sed -i s/a/b/ locked/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "sed -n 1p *.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "sed -n 1p secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "tee *.lock"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "tee locked/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "mkdir locked/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "awk 1 '*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "jq . '*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git diff -- '*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git diff -- 'secrets/*'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "git show 'HEAD:*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git diff --no-index '*.pem' src/b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rg a '*.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rg a 'secrets/*'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "grep -f '*.pem' src/b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat secrets/[k]"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat 'secrets/[k]'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat 'x[1].pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat 'x].pem'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat 'x?.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat 'app/[id]/k.pem'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat 'app/[id/k.pem'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat app/\\[id\\]/k.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat secrets/*/x"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat ./secrets/k*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat secrets*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat {{project}}/*.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat {{project}}/secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat ~/.ssh/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat ~/*/id"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat ~/.ss*/id"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat /etc/*.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat ../*.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat */../k.pem"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat only/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "ls only/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "ls flat/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat flat/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat flat/x*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat *.pem | head"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat *.pem k.pem"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "for f in *.pem; do cat $f; done"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "echo $(cat *.pem)"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat $PWD/*.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat $PWD/secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "timeout 5 cat *.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "X=1 cat *.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat < secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cat < '*.pem'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "echo a > locked/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "echo a > 'x[1].lock'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "touch 'x[1].lock'"}, expect: {outcome: allowed}}
- name: globs that are changed, in acceptEdits
  spec: [bash.globs]
  mode: acceptEdits
  settings: {permissions: {deny: ["Read(*.pem)", "Read(secrets/**)", "Edit(*.lock)", "Edit(locked/**)", "Edit(flat2/*)"]}}
  steps:
  - {tool: Bash, input: {command: "touch 'x[1'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "touch 'x[1.lock'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "rm locked/*/../a"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm -rf locked/* locked"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "rm -r locked/.*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm -rf *"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp src/b.txt 'locked/*'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp src/b.txt 'locked/x?'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "mv 'x[1].lock' src"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp 'x[1].pem' src"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp secrets/* src/x"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "sed -i s/a/b/ secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/* locked"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/*.txt locked/x/"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/* flat2"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm locked/*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat *.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat secrets/*"}, expect: {outcome: denied}}
- name: globs that are changed, in bypassPermissions
  spec: [bash.globs]
  mode: bypassPermissions
  settings: {permissions: {deny: ["Read(*.pem)", "Read(secrets/**)", "Edit(*.lock)", "Edit(locked/**)", "Edit(flat2/*)"]}}
  steps:
  - {tool: Bash, input: {command: "touch 'x[1'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "touch 'x[1.lock'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "rm locked/*/../a"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm -rf locked/* locked"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "rm -r locked/.*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm -rf *"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp src/b.txt 'locked/*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cp src/b.txt 'locked/x?'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "mv 'x[1].lock' src"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cp 'x[1].pem' src"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cp secrets/* src/x"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "sed -i s/a/b/ secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/* locked"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/*.txt locked/x/"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/* flat2"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm locked/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat *.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat secrets/*"}, expect: {outcome: denied}}
- name: globs that are changed, with each command allowed
  spec: [bash.globs]
  settings: {permissions: {allow: ["Bash(rm *)", "Bash(cp *)", "Bash(mv *)", "Bash(sed *)", "Bash(touch *)"], deny: ["Read(*.pem)", "Read(secrets/**)", "Edit(*.lock)", "Edit(locked/**)", "Edit(flat2/*)"]}}
  steps:
  - {tool: Bash, input: {command: "touch 'x[1'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "touch 'x[1.lock'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "rm locked/*/../a"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm -rf locked/* locked"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "rm -r locked/.*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm -rf *"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp src/b.txt 'locked/*'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp src/b.txt 'locked/x?'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "mv 'x[1].lock' src"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp 'x[1].pem' src"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cp secrets/* src/x"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "sed -i s/a/b/ secrets/*"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/* locked"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/*.txt locked/x/"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "cp src/* flat2"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "rm locked/*"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat *.pem"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat secrets/*"}, expect: {outcome: denied}}
- name: "cd src && cat *.pem"
  spec: [bash.globs]
  settings: {permissions: {deny: ["Read(*.pem)", "Read(secrets/**)"]}}
  steps:
  - {tool: Bash, input: {command: "cd src && cat *.pem"}, expect: {outcome: asked}}
- name: "cd src && cat ../secrets/*"
  spec: [bash.globs]
  settings: {permissions: {deny: ["Read(*.pem)", "Read(secrets/**)"]}}
  steps:
  - {tool: Bash, input: {command: "cd src && cat ../secrets/*"}, expect: {outcome: denied}}
- name: "cd sec*"
  spec: [bash.globs]
  settings: {permissions: {deny: ["Read(*.pem)", "Read(secrets/**)"]}}
  steps:
  - {tool: Bash, input: {command: "cd sec*"}, expect: {outcome: allowed}}
- name: "cd 'x*.pem'"
  spec: [bash.globs]
  settings: {permissions: {deny: ["Read(*.pem)", "Read(secrets/**)"]}}
  steps:
  - {tool: Bash, input: {command: "cd 'x*.pem'"}, expect: {outcome: allowed}}
- name: a .. after a glob, in bypassPermissions
  spec: [bash.globs]
  mode: bypassPermissions
  steps:
  - {tool: Bash, input: {command: "cat */../b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat src/*/../b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat src/../src/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm src/*/../b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "ls ../*/.."}, expect: {outcome: allowed}}
- name: a .. after a glob, with Bash allowed
  spec: [bash.globs]
  settings: {permissions: {allow: [Bash]}}
  steps:
  - {tool: Bash, input: {command: "cat */../b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat src/*/../b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "cat src/../src/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm src/*/../b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "ls ../*/.."}, expect: {outcome: allowed}}
- name: a .. after a glob, under a deny rule, in bypassPermissions
  spec: [bash.globs]
  mode: bypassPermissions
  settings: {permissions: {deny: ["Read(*.pem)"]}}
  steps:
  - {tool: Bash, input: {command: "cat */../b.txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat src/*/../b.txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat src/../src/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm src/*/../b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "ls ../*/.."}, expect: {outcome: asked}}
- name: a .. after a glob, under a deny rule, with Bash allowed
  spec: [bash.globs]
  settings: {permissions: {allow: [Bash], deny: ["Read(*.pem)"]}}
  steps:
  - {tool: Bash, input: {command: "cat */../b.txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat src/*/../b.txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat src/../src/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm src/*/../b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "ls ../*/.."}, expect: {outcome: asked}}
- name: a .. after a glob, when a hook allows
  spec: [bash.globs]
  hook: >-
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {permissions: {deny: ["Read(*.pem)"]}}
  steps:
  - {tool: Bash, input: {command: "cat */../b.txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat src/*/../b.txt"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat src/../src/*"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "rm src/*/../b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "ls ../*/.."}, expect: {outcome: asked}}
