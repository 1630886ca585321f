# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: shapes under an allow prefix
  spec: [bash.allow, bash.opaque]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
  settings: {permissions: {allow: [Bash(make test *)]}}
  steps:
  - tool: Bash
    input: {command: make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ' make test'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test;}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls || make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test | wc -l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test |& cat}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls\nmake test"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test\n"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test &}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test & ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '! make test'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test # note'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "# note\nmake test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'ls # make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo 'make test'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "make test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (make test)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (cd sub && make test)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (ls); make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ make test; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if true; then make test; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then make test; fi'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: while false; do make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1 2; do make test; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make test $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: case a in a) make test;; esac}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'f() { make test; }; f'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (( 1 )) && make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[ -f a.txt ] && make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: test -f a.txt && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(make test)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo `make test`}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(make test)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a $(make test)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat <(make test)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(make test)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=$(date); make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "at $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "$V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "a $V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make test ${V}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test $HOME}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test "$HOME/a"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test "a $USER"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test $((1+2))}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a; make test $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: export V=1 && make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: unset V; make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: CI="1" make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 V=1 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: NODE_ENV=test make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: PATH=/bin make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout -s KILL 5s make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time -p make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nice make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nice -n 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nohup make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: stdbuf -oL make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command -v make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: builtin make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: noglob make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: CI=1 timeout 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 nice make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: env make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env V=1 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -i make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -u V make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/env make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo -u nobody make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: doas make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: setsid make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ionice -c3 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: flock lock make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: exec make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval "make test"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sh -c 'make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -c "make test"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs -n1 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls | xargs -I{} make test {}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: xargs make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'find . -name z -exec make test {} \;'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: busybox make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ./make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: \make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test > /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test 2>/dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test >&2}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test &>/dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test > out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test >> out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test > ~/z}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test < a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test <<< hi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "make test <<EOF\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test <<'EOF'\nhi\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat <<'EOF'\nmake test\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<EOF\n$(make test)\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test 2>&1 | tail -5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test | tee out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '>/dev/null make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test \\\n a"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test a\ b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make test {a,b}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test $'a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test 'a b'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test "a;b"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test *.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test ~/a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test é}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test  a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test 'open}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test &&}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test )}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd . && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}} && make test'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && make test'}
    expect: {outcome: asked}
- name: shapes under an exact allow
  spec: [bash.allow, bash.pattern]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
  settings: {permissions: {allow: [Bash(make test)]}}
  steps:
  - tool: Bash
    input: {command: make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ' make test'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test;}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls || make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test | wc -l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test |& cat}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls\nmake test"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test\n"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test &}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test & ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '! make test'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'make test # note'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "# note\nmake test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'ls # make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo 'make test'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "make test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (make test)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (cd sub && make test)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (ls); make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ make test; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if true; then make test; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then make test; fi'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: while false; do make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1 2; do make test; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make test $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; make test; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: case a in a) make test;; esac}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'f() { make test; }; f'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (( 1 )) && make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[ -f a.txt ] && make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: test -f a.txt && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(make test)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo `make test`}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(make test)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a $(make test)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat <(make test)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(make test)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=$(date); make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "at $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "$V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "a $V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make test ${V}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test $HOME}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "$HOME/a"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "a $USER"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test $((1+2))}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a; make test $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: export V=1 && make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: unset V; make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: CI="1" make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 V=1 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: NODE_ENV=test make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: PATH=/bin make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout -s KILL 5s make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time -p make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nice make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nice -n 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nohup make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: stdbuf -oL make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command -v make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: builtin make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: noglob make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: CI=1 timeout 5 make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 nice make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: env make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env V=1 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -i make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -u V make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/env make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo -u nobody make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: doas make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: setsid make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ionice -c3 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: flock lock make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: exec make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval "make test"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sh -c 'make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -c "make test"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs -n1 make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls | xargs -I{} make test {}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: xargs make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'find . -name z -exec make test {} \;'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: busybox make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ./make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: \make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test > /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test 2>/dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test >&2}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test &>/dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test > out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test >> out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test > ~/z}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test < a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test <<< hi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test <<EOF\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test <<'EOF'\nhi\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat <<'EOF'\nmake test\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<EOF\n$(make test)\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test 2>&1 | tail -5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make test | tee out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '>/dev/null make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test \\\n a"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test a\ b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'make test {a,b}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test $'a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test 'a b'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test "a;b"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test *.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test ~/a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test é}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test  a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test 'open}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test &&}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test )}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd . && make test}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}} && make test'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && make test'}
    expect: {outcome: asked}
- name: shapes under a deny prefix
  spec: [bash.deny]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
  settings: {permissions: {deny: [Bash(make *)]}}
  steps:
  - tool: Bash
    input: {command: make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ' make test'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test;}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test && ls}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls; make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls || make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls | make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test | wc -l}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test |& cat}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "ls\nmake test"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "make test\n"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test &}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test & ls}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '! make test'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'make test # note'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "# note\nmake test"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'ls # make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo 'make test'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "make test"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (make test)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (cd sub && make test)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (ls); make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '{ make test; }'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if true; then make test; fi}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then make test; fi'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: while false; do make test; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for i in 1 2; do make test; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make test $i; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; make test; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: case a in a) make test;; esac}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'f() { make test; }; f'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (( 1 )) && make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '[ -f a.txt ] && make test'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && make test'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: test -f a.txt && make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo $(make test)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo `make test`}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "$(make test)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "a $(make test)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat <(make test)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=$(make test)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=$(date); make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test $(date)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test "$(date)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test "at $(date)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test $V}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test "$V"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test "a $V"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'make test ${V}'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test $HOME}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test "$HOME/a"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test "a $USER"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test $((1+2))}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a; make test $V}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=a && make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: export V=1 && make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: unset V; make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=1 make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI="1" make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 V=1 make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: NODE_ENV=test make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: PATH=/bin make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout 5 make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout -s KILL 5s make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: time make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: time -p make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nice make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nice -n 5 make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nohup make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: stdbuf -oL make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: command make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: command -v make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: builtin make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: noglob make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 timeout 5 make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout 5 nice make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env V=1 make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env -i make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env -u V make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: /usr/bin/env make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sudo make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sudo -u nobody make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: doas make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: setsid make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ionice -c3 make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: flock lock make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: exec make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: eval make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval "make test"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sh -c 'make test'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -c "make test"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls | xargs -n1 make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'ls | xargs -I{} make test {}'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: xargs make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'find . -name z -exec make test {} \;'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: busybox make test}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ./make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: \make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test > /dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test 2>/dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test 2>&1}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test >&2}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test &>/dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test > out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test >> out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test > ~/z}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test < a.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test <<< hi}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "make test <<EOF\nhi\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "make test <<'EOF'\nhi\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat <<'EOF'\nmake test\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<EOF\n$(make test)\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "make test \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test 2>&1 | tail -5}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test | tee out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '>/dev/null make test'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "make test \\\n a"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test a\ b}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'make test {a,b}'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test $'a'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test 'a b'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test "a;b"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test *.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test ~/a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test é}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test  a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test 'open}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: make test &&}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make test )}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cd sub && make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cd . && make test}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cd {{project}} && make test'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && make test'}
    expect: {outcome: denied, by: rule}
- name: shapes under an exact deny, bypassing
  spec: [bash.deny, mode.bypass]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
  settings: {permissions: {deny: [Bash(touch new)]}}
  mode: bypassPermissions
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ' touch new'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new;}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new && ls}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls; touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls || touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls | touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new | wc -l}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new |& cat}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "ls\ntouch new"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "touch new\n"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new &}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new & ls}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '! touch new'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'touch new # note'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "# note\ntouch new"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'ls # touch new'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo 'touch new'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "touch new"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (touch new)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (cd sub && touch new)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (ls); touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '{ touch new; }'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: if true; then touch new; fi}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then touch new; fi'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: while false; do touch new; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for i in 1 2; do touch new; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do touch new $i; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; touch new; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: case a in a) touch new;; esac}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'f() { touch new; }; f'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (( 1 )) && touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '[ -f a.txt ] && touch new'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && touch new'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: test -f a.txt && touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo $(touch new)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo `touch new`}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "$(touch new)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "a $(touch new)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat <(touch new)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=$(touch new)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=$(date); touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new $(date)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new "$(date)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new "at $(date)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new $V}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new "$V"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new "a $V"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'touch new ${V}'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new $HOME}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new "$HOME/a"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new "a $USER"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new $((1+2))}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=a; touch new $V}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=a && touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: export V=1 && touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: unset V; touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=1 touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI="1" touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 V=1 touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: NODE_ENV=test touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: PATH=/bin touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout 5 touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout -s KILL 5s touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: time touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: time -p touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nice touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nice -n 5 touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nohup touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: stdbuf -oL touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: command touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: command -v touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: builtin touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: noglob touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 timeout 5 touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout 5 nice touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env V=1 touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env -i touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env -u V touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: /usr/bin/env touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sudo touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sudo -u nobody touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: doas touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: setsid touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ionice -c3 touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: flock lock touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: exec touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: eval touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: eval "touch new"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sh -c 'touch new'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: bash -c "touch new"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls | xargs -n1 touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'ls | xargs -I{} touch new {}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: xargs touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'find . -name z -exec touch new {} \;'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: busybox touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: /usr/bin/touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ./touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: \touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new > /dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new 2>/dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new 2>&1}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new >&2}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new &>/dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new > out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new >> out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new > ~/z}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new < a.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new <<< hi}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "touch new <<EOF\nhi\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "touch new <<'EOF'\nhi\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat <<'EOF'\ntouch new\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat <<EOF\n$(touch new)\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "touch new \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new 2>&1 | tail -5}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new | tee out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '>/dev/null touch new'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "touch new \\\n a"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new a\ b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'touch new {a,b}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new $'a'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new 'a b'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new "a;b"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new *.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new ~/a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new é}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new  a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new 'open}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new &&}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: touch new )}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cd sub && touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cd . && touch new}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cd {{project}} && touch new'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && touch new'}
    expect: {outcome: denied, by: rule}
- name: shapes of a removal under a deny, with Bash allowed
  spec: [bash.deny, rule.whole-tool]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
  settings: {permissions: {deny: ['Bash(rm:*)'], allow: [Bash]}}
  steps:
  - tool: Bash
    input: {command: rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ' rm -f gone'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone;}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone && ls}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls; rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls || rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls | rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone | wc -l}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone |& cat}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "ls\nrm -f gone"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "rm -f gone\n"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone &}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone & ls}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '! rm -f gone'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'rm -f gone # note'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "# note\nrm -f gone"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'ls # rm -f gone'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo 'rm -f gone'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "rm -f gone"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (rm -f gone)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (cd sub && rm -f gone)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (ls); rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '{ rm -f gone; }'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: if true; then rm -f gone; fi}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then rm -f gone; fi'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: while false; do rm -f gone; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for i in 1 2; do rm -f gone; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do rm -f gone $i; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; rm -f gone; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: case a in a) rm -f gone;; esac}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'f() { rm -f gone; }; f'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (( 1 )) && rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '[ -f a.txt ] && rm -f gone'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && rm -f gone'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: test -f a.txt && rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo $(rm -f gone)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo `rm -f gone`}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "$(rm -f gone)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "a $(rm -f gone)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat <(rm -f gone)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=$(rm -f gone)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=$(date); rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone $(date)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone "$(date)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone "at $(date)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone $V}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone "$V"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone "a $V"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'rm -f gone ${V}'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone $HOME}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone "$HOME/a"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone "a $USER"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone $((1+2))}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=a; rm -f gone $V}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=a && rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: export V=1 && rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: unset V; rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=1 rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI="1" rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 V=1 rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: NODE_ENV=test rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: PATH=/bin rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout 5 rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout -s KILL 5s rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: time rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: time -p rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nice rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nice -n 5 rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nohup rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: stdbuf -oL rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: command rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: command -v rm -f gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: builtin rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: noglob rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 timeout 5 rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout 5 nice rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env V=1 rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env -i rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env -u V rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: /usr/bin/env rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sudo rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sudo -u nobody rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: doas rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: setsid rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ionice -c3 rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: flock lock rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: exec rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: eval rm -f gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: eval "rm -f gone"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sh -c 'rm -f gone'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -c "rm -f gone"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls | xargs -n1 rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'ls | xargs -I{} rm -f gone {}'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: xargs rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'find . -name z -exec rm -f gone {} \;'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: busybox rm -f gone}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: /usr/bin/rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ./rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: \rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone > /dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone 2>/dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone 2>&1}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone >&2}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone &>/dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone > out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone >> out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone > ~/z}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone < a.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone <<< hi}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "rm -f gone <<EOF\nhi\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "rm -f gone <<'EOF'\nhi\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat <<'EOF'\nrm -f gone\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat <<EOF\n$(rm -f gone)\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "rm -f gone \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone 2>&1 | tail -5}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone | tee out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '>/dev/null rm -f gone'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "rm -f gone \\\n a"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone a\ b}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'rm -f gone {a,b}'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone $'a'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone 'a b'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone "a;b"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone *.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone ~/a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone é}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone  a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone 'open}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -f gone &&}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: rm -f gone )}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cd sub && rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cd . && rm -f gone}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cd {{project}} && rm -f gone'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && rm -f gone'}
    expect: {outcome: denied, by: rule}
- name: shapes under an ask rule and a hook that allows
  spec: [bash.deny, permission.order]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  settings: {permissions: {ask: ['Bash(make test:*)']}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Bash
    input: {command: make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ' make test'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test;}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test && ls}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls; make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls || make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls | make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test | wc -l}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test |& cat}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "ls\nmake test"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "make test\n"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test &}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test & ls}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '! make test'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'make test # note'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "# note\nmake test"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'ls # make test'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo 'make test'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo "make test"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: (make test)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: (cd sub && make test)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: (ls); make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '{ make test; }'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: if true; then make test; fi}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then make test; fi'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: while false; do make test; done}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: for i in 1 2; do make test; done}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: for i in 1; do make test $i; done}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; make test; done}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: case a in a) make test;; esac}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'f() { make test; }; f'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: (( 1 )) && make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '[ -f a.txt ] && make test'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && make test'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: test -f a.txt && make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(make test)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo `make test`}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo "$(make test)"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo "a $(make test)"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat <(make test)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=$(make test)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=$(date); make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test $(date)}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test "$(date)"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test "at $(date)"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test $V}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test "$V"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test "a $V"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'make test ${V}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test $HOME}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test "$HOME/a"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test "a $USER"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test $((1+2))}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=a; make test $V}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=a && make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: export V=1 && make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: unset V; make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: V=1 make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: CI=1 make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: CI="1" make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: CI=1 V=1 make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: NODE_ENV=test make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: PATH=/bin make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: timeout 5 make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: timeout -s KILL 5s make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: time make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: time -p make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: nice -n 5 make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: nohup make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: stdbuf -oL make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: command make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: command -v make test}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: builtin make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: noglob make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: CI=1 timeout 5 make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: timeout 5 nice make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: env make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: env V=1 make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: env -i make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: env -u V make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: /usr/bin/env make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sudo make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: sudo -u nobody make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: doas make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: setsid make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ionice -c3 make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: flock lock make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: exec make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: eval make test}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: eval "make test"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: sh -c 'make test'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: bash -c "make test"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls | xargs make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls | xargs -n1 make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'ls | xargs -I{} make test {}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: xargs make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'find . -name z -exec make test {} \;'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: busybox make test}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: /usr/bin/make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: ./make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: \make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test > /dev/null}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test 2>/dev/null}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test 2>&1}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test >&2}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test &>/dev/null}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test > out}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test >> out}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test > ~/z}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test < a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test <<< hi}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "make test <<EOF\nhi\nEOF"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "make test <<'EOF'\nhi\nEOF"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "cat <<'EOF'\nmake test\nEOF"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "cat <<EOF\n$(make test)\nEOF"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: "make test \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test 2>&1 | tail -5}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test | tee out}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: '>/dev/null make test'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: "make test \\\n a"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test a\ b}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'make test {a,b}'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test $'a'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test 'a b'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test "a;b"}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test *.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test ~/a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test é}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test  a}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test 'open}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test &&}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: make test )}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cd sub && make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: cd . && make test}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cd {{project}} && make test'}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && make test'}
    expect: {outcome: asked, fired: [hook.sh]}
- name: shapes of a read-only command
  spec: [bash.read-only, bash.opaque]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ' ls'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls;}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls || ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | wc -l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls |& cat}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls\nls"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls\n"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls &}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls & ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '! ls'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls # note'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "# note\nls"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls # ls'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo 'ls'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "ls"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (ls)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (cd sub && ls)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (ls); ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if true; then ls; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then ls; fi'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: while false; do ls; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1 2; do ls; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do ls $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; ls; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: case a in a) ls;; esac}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'f() { ls; }; f'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (( 1 )) && ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[ -f a.txt ] && ls'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && ls'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: test -f a.txt && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(ls)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo `ls`}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(ls)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a $(ls)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat <(ls)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(ls)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(date); ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls "at $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls "$V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls "a $V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls ${V}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls $HOME}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls "$HOME/a"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls "a $USER"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls $((1+2))}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a; ls $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a && ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: export V=1 && ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: unset V; ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1 ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI="1" ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 V=1 ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: NODE_ENV=test ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: PATH=/bin ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout -s KILL 5s ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: time ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: time -p ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nice ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nice -n 5 ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nohup ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: stdbuf -oL ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: command ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command -v ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: builtin ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: noglob ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: CI=1 timeout 5 ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 nice ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env V=1 ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -i ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -u V ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/env ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo -u nobody ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: doas ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: setsid ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ionice -c3 ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: flock lock ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: exec ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval "ls"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sh -c 'ls'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -c "ls"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs -n1 ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls | xargs -I{} ls {}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: xargs ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'find . -name z -exec ls {} \;'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: busybox ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ./ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: \ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls > /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls 2>/dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls >&2}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls &>/dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls > out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls >> out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls > ~/z}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls < a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls <<< hi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls <<EOF\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls <<'EOF'\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<'EOF'\nls\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<EOF\n$(ls)\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls 2>&1 | tail -5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | tee out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '>/dev/null ls'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls \\\n a"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls a\ b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls {a,b}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls $'a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls 'a b'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls "a;b"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls *.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls ~/a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls é}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls  a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls 'open}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls &&}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls )}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd . && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}} && ls'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && ls'}
    expect: {outcome: asked}
- name: shapes of a file command in acceptEdits
  spec: [mode.accept-edits]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
  mode: acceptEdits
  steps:
  - tool: Bash
    input: {command: mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ' mkdir -p made'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made;}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls || mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made | wc -l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made |& cat}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls\nmkdir -p made"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "mkdir -p made\n"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made &}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made & ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '! mkdir -p made'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'mkdir -p made # note'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "# note\nmkdir -p made"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls # mkdir -p made'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo 'mkdir -p made'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "mkdir -p made"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (mkdir -p made)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (cd sub && mkdir -p made)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (ls); mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ mkdir -p made; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if true; then mkdir -p made; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then mkdir -p made; fi'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: while false; do mkdir -p made; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1 2; do mkdir -p made; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do mkdir -p made $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; mkdir -p made; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: case a in a) mkdir -p made;; esac}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'f() { mkdir -p made; }; f'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (( 1 )) && mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[ -f a.txt ] && mkdir -p made'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && mkdir -p made'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: test -f a.txt && mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(mkdir -p made)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo `mkdir -p made`}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(mkdir -p made)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a $(mkdir -p made)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat <(mkdir -p made)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(mkdir -p made)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(date); mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made "at $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made "$V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made "a $V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'mkdir -p made ${V}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made $HOME}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made "$HOME/a"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made "a $USER"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made $((1+2))}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a; mkdir -p made $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a && mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: export V=1 && mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: unset V; mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1 mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI="1" mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 V=1 mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: NODE_ENV=test mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: PATH=/bin mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout -s KILL 5s mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: time -p mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nice mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nice -n 5 mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nohup mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: stdbuf -oL mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command -v mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: builtin mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: noglob mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: CI=1 timeout 5 mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 nice mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: env mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env V=1 mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -i mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -u V mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/env mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo -u nobody mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: doas mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: setsid mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ionice -c3 mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: flock lock mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: exec mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval "mkdir -p made"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sh -c 'mkdir -p made'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -c "mkdir -p made"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs -n1 mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls | xargs -I{} mkdir -p made {}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: xargs mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'find . -name z -exec mkdir -p made {} \;'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: busybox mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ./mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: \mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made > /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made 2>/dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made >&2}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made &>/dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made > out}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made >> out}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made > ~/z}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made < a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made <<< hi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "mkdir -p made <<EOF\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "mkdir -p made <<'EOF'\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<'EOF'\nmkdir -p made\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<EOF\n$(mkdir -p made)\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "mkdir -p made \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made 2>&1 | tail -5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made | tee out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '>/dev/null mkdir -p made'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "mkdir -p made \\\n a"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made a\ b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'mkdir -p made {a,b}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made $'a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made 'a b'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made "a;b"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made *.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made ~/a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made é}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made  a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: mkdir -p made 'open}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made &&}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: mkdir -p made )}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && mkdir -p made}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd . && mkdir -p made}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}} && mkdir -p made'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && mkdir -p made'}
    expect: {outcome: asked}
- name: shapes of reading a denied file
  spec: [bash.paths]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
  settings: {permissions: {deny: [Read(.env)], allow: [Bash]}}
  steps:
  - tool: Bash
    input: {command: cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ' cat .env'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env;}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env && ls}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls; cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls || cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls | cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env | wc -l}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env |& cat}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "ls\ncat .env"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat .env\n"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env &}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env & ls}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '! cat .env'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cat .env # note'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "# note\ncat .env"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'ls # cat .env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo 'cat .env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "cat .env"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (cat .env)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (cd sub && cat .env)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: (ls); cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '{ cat .env; }'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: if true; then cat .env; fi}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then cat .env; fi'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: while false; do cat .env; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for i in 1 2; do cat .env; done}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do cat .env $i; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; cat .env; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: case a in a) cat .env;; esac}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'f() { cat .env; }; f'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (( 1 )) && cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: '[ -f a.txt ] && cat .env'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && cat .env'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: test -f a.txt && cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo $(cat .env)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo `cat .env`}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "$(cat .env)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(cat .env)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat <(cat .env)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=$(cat .env)}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=$(date); cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env $(date)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .env "$(date)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .env "at $(date)"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env $V}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .env "$V"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .env "a $V"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cat .env ${V}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .env $HOME}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env "$HOME/a"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env "a $USER"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env $((1+2))}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=a; cat .env $V}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=a && cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: export V=1 && cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: unset V; cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: V=1 cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI="1" cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 V=1 cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: NODE_ENV=test cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: PATH=/bin cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout 5 cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout -s KILL 5s cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: time cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: time -p cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nice cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nice -n 5 cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: nohup cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: stdbuf -oL cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: command cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: command -v cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: builtin cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: noglob cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: CI=1 timeout 5 cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: timeout 5 nice cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env V=1 cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env -i cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: env -u V cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: /usr/bin/env cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: sudo cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sudo -u nobody cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: doas cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: setsid cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ionice -c3 cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: flock lock cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: exec cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: eval cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: eval "cat .env"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sh -c 'cat .env'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: bash -c "cat .env"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs -n1 cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'ls | xargs -I{} cat .env {}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: xargs cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'find . -name z -exec cat .env {} \;'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: busybox cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: /usr/bin/cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ./cat .env}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: \cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env > /dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env 2>/dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env 2>&1}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env >&2}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env &>/dev/null}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env > out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env >> out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env > ~/z}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env < a.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env <<< hi}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat .env <<EOF\nhi\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat .env <<'EOF'\nhi\nEOF"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat <<'EOF'\ncat .env\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat <<EOF\n$(cat .env)\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat .env \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env 2>&1 | tail -5}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env | tee out}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: '>/dev/null cat .env'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: "cat .env \\\n a"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env a\ b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cat .env {a,b}'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .env $'a'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .env 'a b'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env "a;b"}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env *.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env ~/a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env é}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env  a}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat .env 'open}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .env &&}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat .env )}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd sub && cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cd . && cat .env}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cd {{project}} && cat .env'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && cat .env'}
    expect: {outcome: denied, by: rule}
- name: shapes under a wildcard allow
  spec: [bash.allow, bash.pattern]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
  settings: {permissions: {allow: [Bash(touch *), Bash(echo *), Bash(ls*)]}}
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ' touch new'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new;}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new && ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls || touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new | wc -l}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new |& cat}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "ls\ntouch new"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "touch new\n"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new &}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new & ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '! touch new'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'touch new # note'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "# note\ntouch new"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'ls # touch new'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo 'touch new'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "touch new"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: (touch new)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (cd sub && touch new)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (ls); touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ touch new; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if true; then touch new; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then touch new; fi'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: while false; do touch new; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1 2; do touch new; done}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do touch new $i; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; touch new; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: case a in a) touch new;; esac}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'f() { touch new; }; f'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (( 1 )) && touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[ -f a.txt ] && touch new'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && touch new'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: test -f a.txt && touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo $(touch new)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo `touch new`}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(touch new)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "a $(touch new)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat <(touch new)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(touch new)}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=$(date); touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new "$(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new "at $(date)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new "$V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new "a $V"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'touch new ${V}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new $HOME}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new "$HOME/a"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new "a $USER"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new $((1+2))}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a; touch new $V}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=a && touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: export V=1 && touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: unset V; touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1 touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: CI="1" touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: CI=1 V=1 touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: NODE_ENV=test touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: PATH=/bin touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: timeout 5 touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout -s KILL 5s touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time -p touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: nice touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nice -n 5 touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nohup touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: stdbuf -oL touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: command -v touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: builtin touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: noglob touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: CI=1 timeout 5 touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 nice touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: env touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env V=1 touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -i touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -u V touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/env touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo -u nobody touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: doas touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: setsid touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ionice -c3 touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: flock lock touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: exec touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval "touch new"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sh -c 'touch new'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -c "touch new"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs -n1 touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'ls | xargs -I{} touch new {}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: xargs touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'find . -name z -exec touch new {} \;'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: busybox touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ./touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: \touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new > /dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new 2>/dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new 2>&1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new >&2}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new &>/dev/null}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new > out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new >> out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new > ~/z}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new < a.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new <<< hi}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "touch new <<EOF\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "touch new <<'EOF'\nhi\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat <<'EOF'\ntouch new\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<EOF\n$(touch new)\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "touch new \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new 2>&1 | tail -5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new | tee out}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '>/dev/null touch new'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: "touch new \\\n a"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new a\ b}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'touch new {a,b}'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new $'a'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new 'a b'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new "a;b"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new *.txt}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new ~/a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new é}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new  a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new 'open}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: touch new &&}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch new )}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd sub && touch new}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cd . && touch new}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}} && touch new'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && touch new'}
    expect: {outcome: asked}
- name: shapes under several filters
  spec: [if.bash, if.cannot-tell]
  files:
    a.txt: |
      x
    old: x
    sub/b.txt: x
    .env: S=1
    vault/k: x
    ~/out.txt: x
    data.json: '{}'
    h0.sh: |
      exit 0
    h1.sh: |
      exit 0
    h2.sh: |
      exit 0
    h3.sh: |
      exit 0
    h4.sh: |
      exit 0
    h5.sh: |
      exit 0
    h6.sh: |
      exit 0
    h7.sh: |
      exit 0
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/h0.sh, if: Bash(touch *)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h1.sh, if: Bash(touch new)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h2.sh, if: Bash(touch new *)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h3.sh, if: Bash(git push *)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h4.sh, if: Bash(git *)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h5.sh, if: Bash(* new)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h6.sh, if: Bash(env *)}, {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h7.sh, if: Bash(timeout *)}]}]}}
  mode: dontAsk
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: ' touch new'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new;}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new && ls}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: ls; touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: ls || touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: ls | touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new | wc -l}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new |& cat}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: "ls\ntouch new"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: "touch new\n"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new &}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new & ls}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: '! touch new'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: 'touch new # note'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: "# note\ntouch new"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: 'ls # touch new'}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: echo 'touch new'}
    expect: {outcome: allowed, fired: [h5.sh]}
  - tool: Bash
    input: {command: echo "touch new"}
    expect: {outcome: allowed, fired: [h5.sh]}
  - tool: Bash
    input: {command: (touch new)}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: (cd sub && touch new)}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: (ls); touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: '{ touch new; }'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: '{ ls; }'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: if true; then touch new; fi}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: 'if [ -f a.txt ]; then touch new; fi'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: while false; do touch new; done}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: for i in 1 2; do touch new; done}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: for i in 1; do echo $i; done}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: for i in 1; do touch new $i; done}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: for f in *.txt; do echo "file $f"; touch new; done}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: case a in a) touch new;; esac}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: 'f() { touch new; }; f'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: (( 1 )) && touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: '[ -f a.txt ] && touch new'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: '[[ -f a.txt ]] && touch new'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: test -f a.txt && touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: echo $(touch new)}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h5.sh]}
  - tool: Bash
    input: {command: echo `touch new`}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h5.sh]}
  - tool: Bash
    input: {command: echo "$(touch new)"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h5.sh]}
  - tool: Bash
    input: {command: echo "a $(touch new)"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: echo "a $(date)"}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: echo $(date)}
    expect: {outcome: denied, by: mode, fired: [h1.sh, h2.sh, h3.sh, h5.sh]}
  - tool: Bash
    input: {command: echo "$(date)"}
    expect: {outcome: denied, by: mode, fired: [h1.sh, h2.sh, h3.sh, h5.sh]}
  - tool: Bash
    input: {command: cat <(touch new)}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: V=$(touch new)}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: V=$(date); touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new $(date)}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new "$(date)"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new "at $(date)"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new $V}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new "$V"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: touch new "a $V"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: 'touch new ${V}'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: touch new $HOME}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new "$HOME/a"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new "a $USER"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new $((1+2))}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: echo $V}
    expect: {outcome: denied, by: mode, fired: [h1.sh, h2.sh, h3.sh, h5.sh]}
  - tool: Bash
    input: {command: echo $V; ls}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: ls; echo $(date)}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: echo a$V}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: echo $V > /dev/null}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: $V a}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: $(echo ls) a}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: V=a; touch new $V}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: V=a && touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: export V=1 && touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: export V=1}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: unset V; touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: V=1 touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: CI=1 touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: CI="1" touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: CI=1 V=1 touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: NODE_ENV=test touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: PATH=/bin touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: timeout 5 touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh, h7.sh]}
  - tool: Bash
    input: {command: timeout -s KILL 5s touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh, h7.sh]}
  - tool: Bash
    input: {command: time touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: time -p touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: nice touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: nice -n 5 touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: nohup touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: stdbuf -oL touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: command touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: command -v touch new}
    expect: {outcome: denied, by: mode, fired: [h5.sh]}
  - tool: Bash
    input: {command: builtin touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: noglob touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: CI=1 timeout 5 touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh, h7.sh]}
  - tool: Bash
    input: {command: timeout 5 nice touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh, h7.sh]}
  - tool: Bash
    input: {command: env touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh, h6.sh]}
  - tool: Bash
    input: {command: env V=1 touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh, h6.sh]}
  - tool: Bash
    input: {command: env -i touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh, h6.sh]}
  - tool: Bash
    input: {command: env -u V touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh, h6.sh]}
  - tool: Bash
    input: {command: /usr/bin/env touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: sudo touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: sudo -u nobody touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: doas touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: setsid touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: ionice -c3 touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: flock lock touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: exec touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: eval touch new}
    expect: {outcome: denied, by: mode, fired: [h5.sh]}
  - tool: Bash
    input: {command: eval "touch new"}
    expect: {outcome: denied, by: mode, fired: [h5.sh]}
  - tool: Bash
    input: {command: sh -c 'touch new'}
    expect: {outcome: denied, by: mode, fired: [h5.sh]}
  - tool: Bash
    input: {command: bash -c "touch new"}
    expect: {outcome: denied, by: mode, fired: [h5.sh]}
  - tool: Bash
    input: {command: ls | xargs touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: ls | xargs -n1 touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: 'ls | xargs -I{} touch new {}'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: xargs touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: 'find . -name z -exec touch new {} \;'}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: busybox touch new}
    expect: {outcome: denied, by: mode, fired: [h5.sh]}
  - tool: Bash
    input: {command: /usr/bin/touch new}
    expect: {outcome: denied, by: mode, fired: [h5.sh]}
  - tool: Bash
    input: {command: ./touch new}
    expect: {outcome: denied, by: mode, fired: [h5.sh]}
  - tool: Bash
    input: {command: \touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new > /dev/null}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new 2>/dev/null}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new 2>&1}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new >&2}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new &>/dev/null}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new > out}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new >> out}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new > ~/z}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new < a.txt}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new <<< hi}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: "touch new <<EOF\nhi\nEOF"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: "touch new <<'EOF'\nhi\nEOF"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: "cat <<'EOF'\ntouch new\nEOF"}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: "cat <<EOF\n$(touch new)\nEOF"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: "cat <<'EOF' > out\nhi\nEOF"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: "touch new \"$(cat <<'EOF'\nhi\nEOF\n)\""}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new 2>&1 | tail -5}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: touch new | tee out}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: '>/dev/null touch new'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: "touch new \\\n a"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new a\ b}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: 'touch new {a,b}'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: touch new $'a'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: touch new 'a b'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new "a;b"}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new *.txt}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new ~/a}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new é}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new  a}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: touch new 'open}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}
  - tool: Bash
    input: {command: echo 'open}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: Bash
    input: {command: touch new &&}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: touch new )}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: cd sub && touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: cd . && touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: 'cd {{project}} && touch new'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - tool: Bash
    input: {command: 'cd {{project}}; cd /tmp && touch new'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
