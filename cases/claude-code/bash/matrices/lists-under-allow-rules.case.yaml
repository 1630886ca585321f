# Loops, lists and quoting under allow rules.
runtime: claude-code
spec: [bash.allow]
observed: 2.1.358
files:
  a.txt: |
    x
  .env: x
cases:
- name: loops and lists under allow Bash(* test)
  files:
    src/a.ts: x
    ~/o: x
  settings: {permissions: {allow: [Bash(* test)]}}
  steps:
  - {tool: Bash, input: {command: for i in 1 2; do make test; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: for i in 1; do make test; make test; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: if make test; then make test; fi}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: if true; then make test; fi}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: while make test; do make test; done}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test && make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test # a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test 2>&1 # a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make test 2>&1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "make test\nmake test"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout 5 make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo "a $(make test)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make test | make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; ls}, expect: {outcome: allowed}}
- name: loops and lists under allow Bash(make *)
  files:
    src/a.ts: x
    ~/o: x
  settings: {permissions: {allow: [Bash(make *)]}}
  steps:
  - {tool: Bash, input: {command: for i in 1 2; do make test; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: for i in 1; do make test; make test; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: if make test; then make test; fi}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: if true; then make test; fi}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: while make test; do make test; done}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test && make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test # a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test 2>&1 # a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make test 2>&1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "make test\nmake test"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout 5 make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo "a $(make test)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make test | make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; ls}, expect: {outcome: allowed}}
- name: loops and lists under allow Bash(make test)
  files:
    src/a.ts: x
    ~/o: x
  settings: {permissions: {allow: [Bash(make test)]}}
  steps:
  - {tool: Bash, input: {command: for i in 1 2; do make test; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: for i in 1; do make test; make test; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: if make test; then make test; fi}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: if true; then make test; fi}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: while make test; do make test; done}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test && make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test # a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test 2>&1 # a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make test 2>&1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "make test\nmake test"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout 5 make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo "a $(make test)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make test | make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; ls}, expect: {outcome: allowed}}
- name: loops and lists under allow Bash(make:*)
  files:
    src/a.ts: x
    ~/o: x
  settings: {permissions: {allow: ['Bash(make:*)']}}
  steps:
  - {tool: Bash, input: {command: for i in 1 2; do make test; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: for i in 1; do make test; make test; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: if make test; then make test; fi}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: if true; then make test; fi}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: while make test; do make test; done}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test && make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test # a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test 2>&1 # a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make test 2>&1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "make test\nmake test"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout 5 make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo "a $(make test)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make test | make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; ls}, expect: {outcome: allowed}}
- name: loops and lists under allow Bash(*)
  files:
    src/a.ts: x
    ~/o: x
  settings: {permissions: {allow: [Bash(*)]}}
  steps:
  - {tool: Bash, input: {command: for i in 1 2; do make test; done}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: for i in 1; do make test; make test; done}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: if make test; then make test; fi}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: if true; then make test; fi}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: while make test; do make test; done}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test && make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test # a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make test 2>&1 # a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test 2>&1}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "make test\nmake test"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout 5 make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo "a $(make test)"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test | make test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make test; ls}, expect: {outcome: allowed}}
- name: commit messages under an allow rule
  spec: [bash.allow, bash.opaque]
  files:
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
  - {tool: Bash, input: {command: git commit -m "fix"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git commit -m 'a; b && c'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git commit -m \"a\n\nb\""}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git commit -m \"a\n# b\""}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "git commit -m \"$(cat <<'EOF'\nfix\nEOF\n)\""}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git commit -m \"$(cat <<'EOF'\nfix\n\nmore\nEOF\n)\""}, expect: {outcome: allowed}}
  - tool: Bash
    input: {command: "git commit -m \"$(cat <<'EOF'\nfix\n\n# title\nEOF\n)\""}
    expect: {outcome: allowed}
  - {tool: Bash, input: {command: "git commit -m \"$(cat <<EOF\nfix\nEOF\n)\""}, expect: {outcome: asked}}
  - tool: Bash
    input: {command: "git add . && git commit -m \"$(cat <<'EOF'\nfix\n\nmore\nEOF\n)\""}
    expect: {outcome: allowed}
  - {tool: Bash, input: {command: git commit -m "fix $(date)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git commit -m "cost \$5"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git commit -m "a `date`"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'git commit -m "{a,b}"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git commit -F - <<'EOF'\nfix\nEOF"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git commit --message=a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git commit -m ""}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git commit ""-m a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git commit -m a\;b}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "make \"$(cat <<'EOF'\na\nb\nEOF\n)\""}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "make -m \"$(cat <<'EOF'\na\nEOF\n)\""}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "make \"a $(cat <<'EOF'\na\nEOF\n)\""}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: V=1; make}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: V=1 && make a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "V=1\nmake"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: PATH=/x; make}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: PATH=/x}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: IFS=a; make}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: V=a; make "$V"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: V=a; make "b $V"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: V=$(make); make "b $V"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: V=$(date)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: V=$(touch z)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: V=1; W=2}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: V=1; ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make; echo $?'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make && echo "done"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make || exit 1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "make\necho done"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make; true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make | grep -v x | head -3}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make 2>&1 | tail -20; ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make > /tmp/z}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make; ls;}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make # c'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make && ls # c'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: if make; then make; fi}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: for i in 1 2; do make; done}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make && ls ~}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make {} && ls'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make [a] | head'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: CI=1 make | head}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "a $USER" | head}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make <<< a | head}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls | xargs make}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls | xargs cat}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat $(make)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make é && ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "make\ta"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make a#b}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make \a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make a$}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "a$"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make '$(x)'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd sub && make}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cd sub && cd deep && make}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}} && git commit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cd sub && git commit}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}; cd nowhere; make'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cd sub || make}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd {{project}} | make'}, expect: {outcome: allowed}}
