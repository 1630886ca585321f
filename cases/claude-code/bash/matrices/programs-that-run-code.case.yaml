# Programs that can run other code, under rules that allow them by a prefix.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: programs that hold code
  spec: [bash.exact-only]
  settings:
    permissions: {allow: ['Bash(awk:*)', 'Bash(gawk:*)', 'Bash(jq:*)', 'Bash(sed:*)', 'Bash(find:*)', 'Bash(printf:*)', 'Bash(read:*)', 'Bash(test:*)', 'Bash(export:*)', 'Bash(unset:*)', 'Bash(declare:*)', 'Bash(local:*)', 'Bash(set:*)', 'Bash(type:*)', 'Bash(command:*)', 'Bash(env:*)', 'Bash(xargs:*)', 'Bash(bash:*)', 'Bash(sh:*)', 'Bash(nice:*)', 'Bash(timeout:*)', 'Bash(time:*)']}
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, if: 'Bash(git push *)', command: ': push'}
        - {type: command, if: 'Bash(rm *)', command: ': rm'}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{print $1}'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'awk ''system("true")'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk ''system ("true")'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'gawk ''system("true")'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{print | "cat"}'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{"true" | getline x}'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{getline x}'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'awk ''/a|b/ {print}'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{print "a|b"}'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk -F''|'' ''{print $1}'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{print $1 " | " $2}'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk ''$1 || $2'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{print > "o"}'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'awk ''$1 > 2'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{@f(1)}'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk ''@load "x"'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{print ENVIRON["X"]}'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: awk -f a.txt a.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk -v x=1 ''{print}'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'awk -e ''{print}'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk ''{print}'' *.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'awk "{print $HOME}" a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: jq . a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'jq ''system("x")'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'jq ''env.X'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'jq ''$ENV.X'' a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'jq ''include "a"; .'' a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: jq -f a.txt a.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: jq --rawfile a a.txt . a.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: jq --slurpfile a a.txt . a.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: jq -L . . a.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: jq --arg a b . a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'find . -name ''*.txt'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'find . -name *.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'find . -name a -exec true {} \;'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'find . -name a -exec true {} +'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: find . -name zz -delete}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'find . -name ''-delete'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'printf ''%s'' a'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: printf -v x a}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'printf -v ''x[1]'' a'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'test -v ''x[1]'''}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: test -f a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: '[ -f a.txt ]'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '[[ -f a.txt ]]'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '[[ a == b ]]'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '[ a = b ]'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'export X=1'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'export PATH=/a'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'export X="$HOME/a"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'export X=$(ls)'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'export X=1 && ls'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: unset X}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: unset PATH}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'declare -i x=1'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'declare x=1'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'local x=1'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: set -e}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: set -euo pipefail}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: set -o posix}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'set -x; ls'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: command -v ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: command ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: env ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'env X=1 ls'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'env -S ''ls a'''}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: env -i ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: env}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'ls | xargs tool'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'ls | xargs -I{} tool {}'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'ls | xargs sh -c ''true'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'ls | xargs find'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'ls | xargs awk 1'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'ls | xargs jq .'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'bash -c ''true'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: sh a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: timeout 5 ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: timeout --foo 5 ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout .5 ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout 5s ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: nice -5 ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: time ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: time -p ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: eval true}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: source a.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '. a.txt'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: exec true}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: trap true EXIT}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'alias a=b'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'let x=1'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: zmodload a}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: mapfile a}, expect: {outcome: asked, fired: []}}
- name: awk programs
  spec: [bash.exact-only]
  settings: {permissions: {allow: ['Bash(awk:*)', 'Bash(mawk:*)', 'Bash(nawk:*)']}}
  steps:
  - {tool: Bash, input: {command: 'awk ''{print "a|b" "c"}'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'awk ''/a|b/ {print "c"}'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk ''/a|b/ {x="c"}'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk ''{print "a" || "b"}'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk ''{print "|"}'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'awk ''{print $1|x}'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "awk '/a|b/\n{print \"c\"}' a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk ''{printf "%s | %s\n", $1, $2}'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk ''/a|b/'' "a.txt"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk ''{x="a|b"; print x}'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'awk ''{print x |& "c"}'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'awk ''{print "a@b(c)"}'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'mawk ''system("a")'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'nawk ''system("a")'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'awk -F: -v a=b ''{print}'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk -- ''{print}'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk --posix ''{print}'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'awk -i x ''{print}'' a.txt'}, expect: {outcome: asked}}
- name: an exact rule inside a list
  spec: [bash.exact-only]
  settings: {permissions: {allow: ['Bash(eval true)', 'Bash(find . -name zz -delete)', 'Bash(cp -r src two)', 'Bash(tool:*)']}}
  mode: acceptEdits
  steps:
  - {tool: Bash, input: {command: eval true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'eval true && tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'eval true | tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'find . -name zz -delete && tool'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cp -r src two && tool'}, expect: {outcome: asked}}
- name: wrappers with flags under a deny rule
  spec: [bash.wrappers, bash.deny]
  settings: {permissions: {deny: ['Bash(make *)']}}
  steps:
  - {tool: Bash, input: {command: '/usr/bin/time -f x make a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '/usr/bin/time -o x make a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '/usr/bin/time -p make a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: '/usr/bin/time -v make a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: time -f x make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: time -p make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: command time -f x make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'nice --adjustment=5 make a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nice --adjustment 5 make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nice -5 make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: nice -n5 make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout --foo 5 make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: stdbuf -o L make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: stdbuf -oL make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'stdbuf --output=L make a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'env -S ''make a'''}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: env -u X make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: env -- make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: nohup -- make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: command -p make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: command -- make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: xargs -0 make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: xargs --max-args 1 make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: sudo -E make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: sudo -- make a}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'watch ''make a'''}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'flock f -c ''make a'''}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'script -c ''make a'''}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: chroot . make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: busybox make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: caffeinate make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: unbuffer make a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'su -c ''make a'''}, expect: {outcome: asked}}
- name: wrappers with flags under an allow rule
  spec: [bash.wrappers, bash.allow]
  settings: {permissions: {allow: ['Bash(tool:*)']}}
  steps:
  - {tool: Bash, input: {command: 'nice --adjustment=5 tool a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nice --adjustment 5 tool a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nice -5 tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: nice -n5 tool a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nice -n 5 tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: nice -n -5 tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout --foo 5 tool a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout -v 5 tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout --foreground 5 tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout --preserve-status 5 tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout -k 1 5 tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout -k1 5 tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'timeout --signal=KILL 5 tool a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout -s KILL 5 tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout 1.5m tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: timeout .5 tool a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout x tool a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: stdbuf -o L tool a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: stdbuf -oL -eL tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'stdbuf --output=L tool a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: stdbuf tool a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nohup -- tool a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: command -p tool a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: '/usr/bin/time tool a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '/usr/bin/timeout 5 tool a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '/usr/bin/nice tool a'}, expect: {outcome: asked}}
