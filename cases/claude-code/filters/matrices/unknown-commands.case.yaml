# Filters against commands whose words are not all known.
runtime: claude-code
observed: 2.1.358
mode: dontAsk
files:
  a.txt: |
    x
cases:
- name: which unknown arguments a filter can rule out
  spec: [if.cannot-tell]
  files:
    ~/o: x
    hook.sh: ''
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(git *)}]}]}
  steps:
  - {tool: Bash, input: {command: echo $(find . -name a)}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(ls '*.ts')}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: find . -name $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: nice make $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: timeout 5 make $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env make $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: xargs make $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: bash -c $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: eval $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo make $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ssh host $V}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: python3 $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: awk $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make $V 'a b'}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make $V *.txt}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: make $V 2>&1}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make $V > /dev/null}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: CI=1 make $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(ls | wc -l)}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(nice ls)}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(ls 2>&1)}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(ls $V)}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: make $V && ls}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make $V | wc}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ./run $V}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: make "$V"}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make -C $V all}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: source $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: command make $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(echo "$HOME")}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(make "a $USER")}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: make $V "a b"}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: echo "is $(make test $V)"}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: sed $V}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: node $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: perl $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ruby $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: php $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: python $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: npm $V}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: npx $V}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: grep $V}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: echo a$(date)}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: make a\b $V}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
- name: shapes under several filters
  spec: [if.bash, if.cannot-tell]
  files:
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
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h0.sh, if: Bash(touch *)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h1.sh, if: Bash(touch new)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h2.sh, if: Bash(touch new *)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h3.sh, if: Bash(git push *)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h4.sh, if: Bash(git *)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h5.sh, if: Bash(* new)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h6.sh, if: Bash(env *)}
        - {type: command, command: sh "$CLAUDE_PROJECT_DIR"/h7.sh, if: Bash(timeout *)}
  steps:
  - {tool: Bash, input: {command: touch new}, expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}}
  - tool: Bash
    input: {command: ' touch new'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - {tool: Bash, input: {command: touch new;}, expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}}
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
  - {tool: Bash, input: {command: 'ls # touch new'}, expect: {outcome: denied, by: mode, fired: []}}
  - {tool: Bash, input: {command: echo 'touch new'}, expect: {outcome: allowed, fired: [h5.sh]}}
  - {tool: Bash, input: {command: echo "touch new"}, expect: {outcome: allowed, fired: [h5.sh]}}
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
  - {tool: Bash, input: {command: echo "a $(date)"}, expect: {outcome: denied, by: mode, fired: []}}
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
  - {tool: Bash, input: {command: touch new "at $(date)"}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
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
  - {tool: Bash, input: {command: touch new $HOME}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: touch new "$HOME/a"}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: touch new "a $USER"}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: touch new $((1+2))}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: echo $V}, expect: {outcome: denied, by: mode, fired: [h1.sh, h2.sh, h3.sh, h5.sh]}}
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
  - {tool: Bash, input: {command: V=a; touch new $V}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - tool: Bash
    input: {command: V=a && touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - {tool: Bash, input: {command: V=1}, expect: {outcome: allowed, fired: []}}
  - tool: Bash
    input: {command: export V=1 && touch new}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}
  - {tool: Bash, input: {command: export V=1}, expect: {outcome: denied, by: mode, fired: []}}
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
  - {tool: Bash, input: {command: command -v touch new}, expect: {outcome: denied, by: mode, fired: [h5.sh]}}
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
  - {tool: Bash, input: {command: eval touch new}, expect: {outcome: denied, by: mode, fired: [h5.sh]}}
  - {tool: Bash, input: {command: eval "touch new"}, expect: {outcome: denied, by: mode, fired: [h5.sh]}}
  - {tool: Bash, input: {command: sh -c 'touch new'}, expect: {outcome: denied, by: mode, fired: [h5.sh]}}
  - {tool: Bash, input: {command: bash -c "touch new"}, expect: {outcome: denied, by: mode, fired: [h5.sh]}}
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
  - {tool: Bash, input: {command: busybox touch new}, expect: {outcome: denied, by: mode, fired: [h5.sh]}}
  - {tool: Bash, input: {command: /usr/bin/touch new}, expect: {outcome: denied, by: mode, fired: [h5.sh]}}
  - {tool: Bash, input: {command: ./touch new}, expect: {outcome: denied, by: mode, fired: [h5.sh]}}
  - {tool: Bash, input: {command: \touch new}, expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h5.sh]}}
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
  - {tool: Bash, input: {command: "cat <<'EOF'\ntouch new\nEOF"}, expect: {outcome: denied, by: mode, fired: []}}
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
  - {tool: Bash, input: {command: "touch new \\\n a"}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - tool: Bash
    input: {command: touch new a\ b}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: 'touch new {a,b}'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - tool: Bash
    input: {command: touch new $'a'}
    expect: {outcome: denied, by: mode, fired: [h0.sh, h1.sh, h2.sh, h3.sh, h4.sh, h5.sh, h6.sh, h7.sh]}
  - {tool: Bash, input: {command: touch new 'a b'}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: touch new "a;b"}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: touch new *.txt}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: touch new ~/a}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: touch new é}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: touch new  a}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: touch new 'open}, expect: {outcome: denied, by: mode, fired: [h0.sh, h2.sh]}}
  - {tool: Bash, input: {command: echo 'open}, expect: {outcome: denied, by: mode, fired: []}}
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
