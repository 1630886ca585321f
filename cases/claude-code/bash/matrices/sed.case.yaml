# Which sed scripts count as harmless.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: sed in acceptEdits
  spec: [bash.sed, mode.accept-edits]
  mode: acceptEdits
  steps:
  - {tool: Bash, input: {command: 'sed -i ''s/a/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a;/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/b;/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/b/;s/c/d/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/{/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/}/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a\{2\}/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/é/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a\/b/c/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/b\/c/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a\.b/c/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/b\nc/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/the end/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/the way/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/the End/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/the end/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/the cat/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/end/way/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/e/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/w x/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/new x/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/#b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/#a/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/!b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/!a/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a!/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/1!/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/1~2/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a~b/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a, +1/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a,-/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a, b/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a\|b/c/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a\@b/c/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a|b/c/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/as\.b/c/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/\(a\)/\1/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/[a-z]*/&/g'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/[/]/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/^a$/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/$b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/`b`/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/"a"/"b"/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i "s/''a''/b/" a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/any_y_z/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/type/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/my/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/my x/c/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s|a|b|'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s#a#b#'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''1s/a/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''1d'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''/a/d'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/b/2'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/b/12'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/b/gI'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a//'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i -e ''s/a/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i -e ''s/a/b/'' -e ''s/c/d/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i -E ''s/a+/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -E -i ''s/a+/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -Ei ''s/a+/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i -n ''s/a/b/p'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i '''' ''s/a/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i.bak ''s/a/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -ibak ''s/a/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed --in-place ''s/a/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -s -i ''s/a/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -i ''s/a/b/'' a.txt src/b.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed ''s/a/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed ''s/a;/b/'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -n ''/a/p'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -n ''1,$p'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -n ''1p;2p'' a.txt'}, expect: {outcome: allowed}}
- name: sed with no rule
  spec: [bash.sed]
  steps:
  - {tool: Bash, input: {command: 'ls | sed ''s/a/b/'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | sed ''s/a;/b/'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed ''s/the end/b/'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed ''s/a\/b/c/'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed ''s/.*\///'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed ''s/a/é/'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed ''s/^/  /'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | sed ''s/a$//'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed ''s|a|b|'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed -E ''s/(a)/\1/'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | sed -e ''s/a/b/'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed -n ''s/a/b/p'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed 1d'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed -n ''$p'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed -n ''1,2,3p'''}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | sed -n p'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -n ''/a/,/b/p'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -n ''1,+2p'' a.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sed --quiet 1p a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -n ''1p; 2p'' a.txt'}, expect: {outcome: allowed}}
- name: sed under a rule
  spec: [bash.sed, bash.allow]
  settings: {permissions: {allow: ['Bash(sed:*)', 'Bash(ls:*)']}}
  steps:
  - {tool: Bash, input: {command: 'ls | sed ''s/a;/b/'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | sed ''s|a|b|'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | sed 1d'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | sed ''w x'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls | sed ''s/a/b/e'''}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -n ''/a/,/b/p'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed ''s/a/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sed -i ''s/a;/b/'' a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: sed -i 1d a.txt}, expect: {outcome: allowed}}
