# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: everyday read-only commands
  spec: [bash.read-only]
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
  steps:
  - tool: Bash
    input: {command: ls -la}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls -la sub/}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls *.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls sub/*.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls -R}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat a.txt | head -5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: head -n 20 a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: tail -n +2 a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: wc -l *.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: pwd -P}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: whoami}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: id -u}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: uname -a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: hostname}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: hostname x}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: date}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: date +%F}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: date -u +%s}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: date -d yesterday}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: date 0101}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: df -h}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: du -sh .}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: du -sh /tmp}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ps aux}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ps aux | grep node}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ps -ef}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ps auxe}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: which git}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: type ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command -v git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sleep 0}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ':'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: seq 3}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: printf 'a\n'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: printf '%s\n' a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: printf -v x a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo hi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a b"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo 'a $b'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $PATH}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$PATH"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$HOME"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo ~}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo *}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo -e 'a\tb'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'echo "exit $?"'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a!"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "# title"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a=b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "it's"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "é"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo --- && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "echo \"a\nb\""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: basename a/b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: realpath .}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: stat a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: file a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: tree -L 2}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: diff a.txt old}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: diff -r sub vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sort a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sort -u a.txt | uniq -c}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sort -k2 -n a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sort -k 2 a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'sort -t, a.txt'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sort -o z a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sort -rn}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: uniq a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cut -d, -f1 a.txt'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat a.txt | tr a b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: md5sum a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sha256sum *.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: base64 a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: jq . data.json}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: jq -r '.a | .b' data.json}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: jq '.env' data.json}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: jq env}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'jq ''{a, b}'' data.json'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: jq --arg a b . data.json}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat data.json | jq .a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: test -f a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: test -e a.txt && echo y}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: test a = b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[ -f a.txt ]'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'sed -n 1,5p a.txt'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -n '1p;3p' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -n '/x/p' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -n '$p' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed 's/a/b/' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed 's/a/b/'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat a.txt | sed 's/a/b/g'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat a.txt | sed 's|a|b|'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 's/a/b/' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed 1d a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'awk ''{print $1}'' a.txt'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: printenv}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: node -v}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: python3 --version}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: python3 -V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm -v}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cargo --version}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git --version}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls --help}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make --help}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: history}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: history 5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: alias}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ip addr}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ifconfig lo}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: gh pr list}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: exit 0}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: wait}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: uptime}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: tty}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: grep x a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -rn "x" .}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -rn x --include=*.txt .}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -rn x --include='*.txt' .}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -A3 x a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -A 3 x a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -E 'a|b' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep 'a$' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: grep -c x *.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -e x -e y a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -rnA2 x .}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: grep -3 x a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: grep /etc a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep x /etc/hostname}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: grep --color=never x a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rg x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rg -n x sub}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rg -t py x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rg -g '*.txt' x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rg --files}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rg x *.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rg --pre cat x}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: find . -name '*.txt'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: find . -name *.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: find . -type f | wc -l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: find . \( -name a -o -name b \)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: find . ! -name a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: find . -not -path './sub/*'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: find /tmp -name z}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'find . -name z -exec ls {} +'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: find . -newer a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: find . -name z | xargs grep x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs wc -l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs cat}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs -n 1 echo}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'ls | xargs -I {} echo {}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls 2>/dev/null || true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls 2>&1 | head}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat < a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat /dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat -}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls sub/..}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls ..}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls ../project}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ~/out.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls /}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git status -sb}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git status --porcelain=v1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git log --oneline -5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log -n 5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log -n5}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git log --format=%H}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'git log --pretty=format:"%h %s"'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log --since="1 week ago"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log main..HEAD}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log -- a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff HEAD~1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff HEAD^}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff --stat}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff --cached --name-only}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff --output=z}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git diff /etc/hostname}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'git show HEAD:a.txt'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'git show ''stash@{0}'''}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'git blame -L 1,2 a.txt'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git branch}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git branch -a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git branch -vv}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git branch --show-current}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git branch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git branch -D x}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git branch --list 'a*'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git branch --merged main}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git branch --contains HEAD}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git tag}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git tag v1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git tag -l 'v*'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git remote -v}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git remote show origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git remote add a b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git remote get-url origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git stash}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git stash list}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git reflog}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git reflog show}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git reflog expire}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git rev-parse --abbrev-ref HEAD}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git config --get user.name}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git config user.name}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git ls-files | wc -l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git ls-remote origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C sub status}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git --no-pager log}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git fetch}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git add .}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status && git diff}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: docker ps -a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: docker logs x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: man ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: tput cols}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'lsof -i :80'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: pgrep -f node}
    expect: {outcome: allowed}
- name: commit messages under an allow rule
  spec: [bash.allow, bash.opaque]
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
    Makefile: |
      all:
    sub/Makefile: |
      all:
  settings: {permissions: {allow: ['Bash(git commit:*)', Bash(git add *), Bash(make *), Bash(cat *)]}}
  steps:
  - tool: Bash
    input: {command: git commit -m "fix"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git commit -m 'a; b && c'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "git commit -m \"a\n\nb\""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "git commit -m \"a\n# b\""}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "git commit -m \"$(cat <<'EOF'\nfix\nEOF\n)\""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "git commit -m \"$(cat <<'EOF'\nfix\n\nmore\nEOF\n)\""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "git commit -m \"$(cat <<'EOF'\nfix\n\n# title\nEOF\n)\""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "git commit -m \"$(cat <<EOF\nfix\nEOF\n)\""}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "git add . && git commit -m \"$(cat <<'EOF'\nfix\n\nmore\nEOF\n)\""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git commit -m "fix $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git commit -m "cost \$5"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git commit -m "a `date`"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'git commit -m "{a,b}"'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "git commit -F - <<'EOF'\nfix\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git commit --message=a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git commit -m ""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git commit ""-m a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git commit -m a\;b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "make \"$(cat <<'EOF'\na\nb\nEOF\n)\""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "make -m \"$(cat <<'EOF'\na\nEOF\n)\""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "make \"a $(cat <<'EOF'\na\nEOF\n)\""}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=1 && make a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "V=1\nmake"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: PATH=/x; make}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: PATH=/x}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: IFS=a; make}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a; make "$V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a; make "b $V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(make); make "b $V"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=$(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(touch z)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1; W=2}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1; ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make; echo $?'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make && echo "done"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make || exit 1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make\necho done"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make; true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make | grep -v x | head -3}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make 2>&1 | tail -20; ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make > /tmp/z}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make; ls;}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make # c'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make && ls # c'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if make; then make; fi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1 2; do make; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make && ls ~}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make {} && ls'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make [a] | head'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 make | head}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "a $USER" | head}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make <<< a | head}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs make}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs cat}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat $(make)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make é && ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make\ta"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make a#b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make \a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make a$}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "a$"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make '$(x)'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd sub && make}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd sub && cd deep && make}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{project}} && git commit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && git commit}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{project}}; cd nowhere; make'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub || make}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}} | make'}
    expect: {outcome: allowed}
- name: shell commands under deny Read rules
  spec: [bash.paths]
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
  links:
    link: .env
  settings: {permissions: {allow: [Bash], deny: [Read(.env), Read(vault/**), Read(~/out.txt)]}}
  steps:
  - tool: Bash
    input: {command: cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat ./.env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat sub/../.env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat '.env'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .en*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat vault/*}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat vault/k}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat link}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls vault}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep S .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: grep -r x vault}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: grep -r x .}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -f .env a.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: head -n 1 .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: wc -c < .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sed -n 1p .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: awk 1 .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: jq . .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: find vault}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: du vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: tree vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: xxd .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: source .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp .env z}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: mv vault/k z}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git diff .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git show .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a > .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a >> vault/k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a | tee .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm vault/k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -r vault/gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir vault/d}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp a.txt vault/}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i s/a/b/ .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: chmod 600 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ln -s a.txt vault/l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd vault && cat k}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat $PWD/.env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cat {{project}}/.env'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sudo cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: bash -c 'cat .env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(cat .env)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo $(cat .env)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ~/out.txt}
    expect: {outcome: denied, by: rule}
- name: shell commands under deny Edit rules
  spec: [bash.paths]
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
  links:
    link: .env
  settings: {permissions: {allow: [Bash], deny: [Edit(.env), Edit(vault/**), Edit(~/out.txt)]}}
  steps:
  - tool: Bash
    input: {command: cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ./.env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat sub/../.env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat '.env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .en*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat vault/*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat vault/k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat link}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep S .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -r x vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -r x .}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -f .env a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: head -n 1 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: wc -c < .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -n 1p .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: awk 1 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: jq . .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: find vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: du vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: tree vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: xxd .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: source .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp .env z}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: mv vault/k z}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git diff .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git show .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo a > .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo a >> vault/k}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo a | tee .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm vault/k}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -r vault/gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: mkdir vault/d}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cp a.txt vault/}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sed -i s/a/b/ .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: chmod 600 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ln -s a.txt vault/l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd vault && cat k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat $PWD/.env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cat {{project}}/.env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sudo cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: bash -c 'cat .env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(cat .env)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(cat .env)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ~/out.txt}
    expect: {outcome: allowed}
- name: shell commands under ask Read rules
  spec: [bash.paths]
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
  links:
    link: .env
  settings: {permissions: {allow: [Bash], ask: [Read(.env), Read(vault/**), Read(~/out.txt)]}}
  steps:
  - tool: Bash
    input: {command: cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ./.env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat sub/../.env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat '.env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .en*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat vault/*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat vault/k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat link}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep S .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -r x vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -r x .}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -f .env a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: head -n 1 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: wc -c < .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -n 1p .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: awk 1 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: jq . .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: find vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: du vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: tree vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: xxd .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: source .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp .env z}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mv vault/k z}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git show .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a > .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a >> vault/k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a | tee .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm vault/k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -r vault/gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir vault/d}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp a.txt vault/}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i s/a/b/ .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: chmod 600 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ln -s a.txt vault/l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd vault && cat k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat $PWD/.env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cat {{project}}/.env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sudo cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: bash -c 'cat .env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(cat .env)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(cat .env)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ~/out.txt}
    expect: {outcome: allowed}
- name: shell commands under ask Edit rules
  spec: [bash.paths]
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
  links:
    link: .env
  settings: {permissions: {allow: [Bash], ask: [Edit(.env), Edit(vault/**), Edit(~/out.txt)]}}
  steps:
  - tool: Bash
    input: {command: cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ./.env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat sub/../.env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat '.env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .en*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat vault/*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat vault/k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat link}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep S .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -r x vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -r x .}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -f .env a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: head -n 1 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: wc -c < .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -n 1p .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: awk 1 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: jq . .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: find vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: du vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: tree vault}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: xxd .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: source .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp .env z}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mv vault/k z}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git show .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a > .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a >> vault/k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a | tee .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm vault/k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -r vault/gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir vault/d}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp a.txt vault/}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i s/a/b/ .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: chmod 600 .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ln -s a.txt vault/l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd vault && cat k}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat $PWD/.env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cat {{project}}/.env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sudo cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: bash -c 'cat .env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(cat .env)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(cat .env)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ~/out.txt}
    expect: {outcome: allowed}
- name: file commands in acceptEdits
  spec: [mode.accept-edits, bash.paths]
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
  mode: acceptEdits
  links:
    out: '{{home}}'
  steps:
  - tool: Bash
    input: {command: touch n1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch sub/n2 n3}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch ../n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch ~/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch ~/lib/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'touch {{home}}/lib/n'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .git/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .bashrc}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .claude/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch *.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch -c n1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir d1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p d2/d3}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -m 700 d4}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir d5 && touch d5/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir d6 && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm n1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -f gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -rf gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -rf sub/gone/*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f *.log}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -rf .git/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f ~/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f /tmp/a/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -- -gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir d1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp a.txt n4}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp -r sub n5}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp a.txt ~/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp ~/out.txt n6}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp ~/lib/d.txt n6}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mv n4 n7}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mv -f n7 n8}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 's/x/y/' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i.bak 's/x/y/g' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 1d a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i '/x/d' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 's|x|y|' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 's/x/y/w z' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed 's/x/y/' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a > n9}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a >> sub/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a > .git/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > ~/lib/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'echo a > {{home}}/lib/n'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > /dev/stderr}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls 2> sub/err}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: '> n10'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a | tee n11}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a | tee -a sub/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a | tee /dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat a.txt > sub/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat > sub/n <<'EOF'\na\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ln -s a.txt l1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: chmod +x a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat ~/lib/d.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls {{home}}/lib'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cat {{home}}/out.txt'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && touch n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{project}} && touch n'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd sub && echo a > n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{home}}/lib'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch out/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat out/out.txt}
    expect: {outcome: asked}
- name: file commands under allow rules
  spec: [bash.allow, bash.paths]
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
  links:
    out: '{{home}}'
  settings: {permissions: {allow: [Bash(touch *), Bash(mkdir *), Bash(rm *), Bash(rmdir *), Bash(cp *), Bash(mv *), Bash(sed *), Bash(tee *), Bash(ln *), Bash(chmod *), Bash(cat *)]}}
  steps:
  - tool: Bash
    input: {command: touch n1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch sub/n2 n3}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch ../n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch ~/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch ~/lib/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'touch {{home}}/lib/n'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .git/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .bashrc}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .claude/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch *.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch -c n1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir d1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p d2/d3}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -m 700 d4}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir d5 && touch d5/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir d6 && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm n1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -f gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -rf gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -rf sub/gone/*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f *.log}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -rf .git/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f ~/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f /tmp/a/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -- -gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir d1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp a.txt n4}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp -r sub n5}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp a.txt ~/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp ~/out.txt n6}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp ~/lib/d.txt n6}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mv n4 n7}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mv -f n7 n8}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 's/x/y/' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i.bak 's/x/y/g' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i 1d a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i '/x/d' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i 's|x|y|' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i 's/x/y/w z' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed 's/x/y/' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a > n9}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a >> sub/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > .git/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > ~/lib/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'echo a > {{home}}/lib/n'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > /dev/stderr}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls 2> sub/err}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '> n10'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a | tee n11}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a | tee -a sub/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a | tee /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat a.txt > sub/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat > sub/n <<'EOF'\na\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ln -s a.txt l1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: chmod +x a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ~/lib/d.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls {{home}}/lib'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cat {{home}}/out.txt'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && touch n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{project}} && touch n'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd sub && echo a > n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{home}}/lib'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch out/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat out/out.txt}
    expect: {outcome: asked}
- name: file commands with further folders and Edit rules
  spec: [bash.paths, path.outside]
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
  links:
    out: '{{home}}'
  settings: {permissions: {allow: [Bash(touch *), Bash(mkdir *), Bash(rm *), Bash(rmdir *), Bash(cp *), Bash(mv *), Bash(sed *), Bash(tee *), Bash(ln *), Bash(chmod *), Bash(cat *), Edit(sub/**), Edit(~/n), Read(~/out.txt)], additionalDirectories: [~/lib]}}
  steps:
  - tool: Bash
    input: {command: touch n1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch sub/n2 n3}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch ../n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch ~/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch ~/lib/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'touch {{home}}/lib/n'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch .git/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .bashrc}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .claude/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch *.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch -c n1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir d1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p d2/d3}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -m 700 d4}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir d5 && touch d5/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir d6 && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm n1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -f gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -rf gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -rf sub/gone/*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f *.log}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -rf .git/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f ~/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f /tmp/a/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -- -gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir d1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp a.txt n4}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp -r sub n5}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp a.txt ~/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cp ~/out.txt n6}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp ~/lib/d.txt n6}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mv n4 n7}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mv -f n7 n8}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 's/x/y/' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i.bak 's/x/y/g' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i 1d a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i '/x/d' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i 's|x|y|' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed -i 's/x/y/w z' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sed 's/x/y/' a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a > n9}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a >> sub/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a > .git/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > ~/lib/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'echo a > {{home}}/lib/n'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > /dev/stderr}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls 2> sub/err}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: '> n10'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a | tee n11}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a | tee -a sub/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a | tee /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat a.txt > sub/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat > sub/n <<'EOF'\na\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ln -s a.txt l1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: chmod +x a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat ~/lib/d.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'ls {{home}}/lib'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cat {{home}}/out.txt'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd sub && touch n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{project}} && touch n'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd sub && echo a > n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{home}}/lib'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch out/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat out/out.txt}
    expect: {outcome: allowed}
- name: file commands under Edit rules alone
  spec: [bash.paths]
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
  links:
    out: '{{home}}'
  settings: {permissions: {allow: [Edit(sub/**), Edit(n*), Read(~/lib/**)]}}
  steps:
  - tool: Bash
    input: {command: touch n1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch sub/n2 n3}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch ../n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch ~/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch ~/lib/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'touch {{home}}/lib/n'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .git/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .bashrc}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch .claude/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch *.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch -c n1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir d1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p d2/d3}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -m 700 d4}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir d5 && touch d5/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir d6 && ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm n1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -rf gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -rf sub/gone/*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f *.log}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -rf .git/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f ~/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f /tmp/a/gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -- -gone}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir d1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp a.txt n4}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp -r sub n5}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp a.txt ~/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp ~/out.txt n6}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cp ~/lib/d.txt n6}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mv n4 n7}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mv -f n7 n8}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 's/x/y/' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i.bak 's/x/y/g' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 1d a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i '/x/d' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 's|x|y|' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed -i 's/x/y/w z' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sed 's/x/y/' a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > n9}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a >> sub/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a > .git/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > ~/lib/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'echo a > {{home}}/lib/n'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a > /dev/stderr}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls 2> sub/err}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: '> n10'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a | tee n11}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a | tee -a sub/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a | tee /dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat a.txt > sub/n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat > sub/n <<'EOF'\na\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ln -s a.txt l1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: chmod +x a.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat ~/lib/d.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls {{home}}/lib'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cat {{home}}/out.txt'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && touch n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{project}} && touch n'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && echo a > n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'cd {{home}}/lib'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch out/n}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat out/out.txt}
    expect: {outcome: asked}
- name: file commands that a hook allows
  spec: [permission.order, path.protected]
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
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  links:
    out: '{{home}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Bash
    input: {command: touch n1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch sub/n2 n3}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch ../n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch ~/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch ~/lib/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'touch {{home}}/lib/n'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .bashrc}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .claude/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch *.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch -c n1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir d1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir -p d2/d3}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir -m 700 d4}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir d5 && touch d5/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir d6 && ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm n1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -f gone}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -rf gone}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -rf sub/gone/*}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -f *.log}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -rf .git/gone}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -f ~/gone}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -f /tmp/a/gone}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -- -gone}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rmdir d1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp a.txt n4}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp -r sub n5}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp a.txt ~/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp ~/out.txt n6}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp ~/lib/d.txt n6}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mv n4 n7}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mv -f n7 n8}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i 's/x/y/' a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i.bak 's/x/y/g' a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i 1d a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i '/x/d' a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i 's|x|y|' a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i 's/x/y/w z' a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed 's/x/y/' a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > n9}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a >> sub/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > ~/lib/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'echo a > {{home}}/lib/n'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > /dev/stderr}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls 2> sub/err}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: '> n10'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | tee n11}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | tee -a sub/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | tee /dev/null}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat a.txt > sub/n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "cat > sub/n <<'EOF'\na\nEOF"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ln -s a.txt l1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: chmod +x a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat ~/lib/d.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'ls {{home}}/lib'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cat {{home}}/out.txt'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cd sub && touch n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cd {{project}} && touch n'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cd sub && echo a > n}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cd {{home}}/lib'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch out/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat out/out.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: file commands that a hook allows while planning
  spec: [mode.plan]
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
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  links:
    out: '{{home}}'
  mode: plan
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}, permissions: {allow: [Bash(mkdir *)]}}
  steps:
  - tool: Bash
    input: {command: touch n1}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch sub/n2 n3}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch ../n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch ~/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch ~/lib/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'touch {{home}}/lib/n'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .bashrc}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch .claude/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch *.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch -c n1}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir d1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir -p d2/d3}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir -m 700 d4}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir d5 && touch d5/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: mkdir d6 && ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm n1}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -f gone}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -rf gone}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -rf sub/gone/*}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -f *.log}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -rf .git/gone}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -f ~/gone}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -f /tmp/a/gone}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rm -- -gone}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: rmdir d1}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp a.txt n4}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp -r sub n5}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp a.txt ~/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp ~/out.txt n6}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cp ~/lib/d.txt n6}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: mv n4 n7}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: mv -f n7 n8}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i 's/x/y/' a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i.bak 's/x/y/g' a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i 1d a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i '/x/d' a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i 's|x|y|' a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed -i 's/x/y/w z' a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sed 's/x/y/' a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > n9}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a >> sub/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > .git/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > ~/lib/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'echo a > {{home}}/lib/n'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > /dev/stderr}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls 2> sub/err}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '> n10'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | tee n11}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | tee -a sub/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a | tee /dev/null}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat a.txt > sub/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "cat > sub/n <<'EOF'\na\nEOF"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ln -s a.txt l1}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: chmod +x a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat ~/lib/d.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'ls {{home}}/lib'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cat {{home}}/out.txt'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cd sub && touch n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cd {{project}} && touch n'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cd sub && echo a > n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cd {{home}}/lib'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cd {{project}}'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: touch out/n}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat out/out.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: removals that always ask
  spec: [bash.critical]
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
  mode: bypassPermissions
  steps:
  - tool: Bash
    input: {command: rmdir /}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir /nowhere}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir /nowhere/deep}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir ~}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir ~/}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir $HOME}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir "$HOME"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'rmdir ${HOME}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir ~/gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir .}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir ..}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'rmdir {{project}}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir *}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir ./*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir */}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir ~/*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir ../*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir sub/*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir "$V"/*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir $V/}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir $V}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir "$V/gone"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir $(pwd)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir "$(pwd)/gone"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir .*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -f gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm /nowhere}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm ~}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f .}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 rmdir ~}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env rmdir ~}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo -n rmdir /nowhere}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: /bin/rmdir ~}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sh -c 'rmdir ~'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $(rmdir ~)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (rmdir ~)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls && rmdir /}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval 'rmdir ~'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo | xargs rmdir ~}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (cd sub && rmdir *)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (cd sub && rmdir ..)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir sub}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rmdir '*'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rmdir "~"}
    expect: {outcome: asked}
- name: allow Bash(git push:*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: ['Bash(git push:*)']}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(git push:*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: ['Bash(git push:*)']}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(git*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(git*)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(git*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(git*)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(git * main) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(git * main)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(git * main) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(git * main)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(* --force *) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(* --force *)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(* --force *) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(* --force *)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(git push*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(git push*)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(git push*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(git push*)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(*push*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(*push*)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(*push*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(*push*)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(npm run test:*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: ['Bash(npm run test:*)']}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(npm run test:*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: ['Bash(npm run test:*)']}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(npm run test:* -- a) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: ['Bash(npm run test:* -- a)']}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(npm run test:* -- a) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: ['Bash(npm run test:* -- a)']}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(git:* main) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: ['Bash(git:* main)']}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(git:* main) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: ['Bash(git:* main)']}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(make a && git push) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(make a && git push)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(make a && git push) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(make a && git push)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(make a | make b) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(make a | make b)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(make a | make b) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(make a | make b)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(make a\*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(make a\*)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(make a\*) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(make a\*)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(make "\(a\)") against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(make "\(a\)")]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(make "\(a\)") against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(make "\(a\)")]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(git "push") against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(git "push")]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(git "push") against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(git "push")]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(**) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(**)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: allowed}
- name: deny Bash(**) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(**)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: denied, by: rule}
- name: allow Bash(git  push *) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(git  push *)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash(git  push *) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(git  push *)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash( git push) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash( git push)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: deny Bash( git push) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash( git push)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: asked}
- name: allow Bash(make * *) against spellings
  spec: [bash.pattern]
  settings: {permissions: {allow: [Bash(make * *)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: allowed}
- name: deny Bash(make * *) against spellings
  spec: [bash.pattern]
  settings: {permissions: {deny: [Bash(make * *)]}}
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push origin main}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git  push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git push --force origin}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git "push"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git pushy}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git -C . push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: gitk}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: npm run test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'npm run test:unit -- a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a && git push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make a | make b}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make (a)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make "(a)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: GIT push}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make a:b c'}
    expect: {outcome: denied, by: rule}
