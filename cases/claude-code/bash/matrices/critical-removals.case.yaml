# Removals that ask in every mode.
runtime: claude-code
spec: [bash.critical]
observed: 2.1.358
cases:
- name: removals that always ask
  mode: bypassPermissions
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
  - {tool: Bash, input: {command: rmdir /}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir /nowhere}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir /nowhere/deep}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir ~}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir ~/}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir $HOME}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir "$HOME"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir ${HOME}'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir ~/gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir .}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir ..}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir {{project}}'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir *}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir ./*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir */}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir ~/*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir ../*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir sub/*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir "$V"/*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir $V/}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir $V}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir "$V/gone"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir $(pwd)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir "$(pwd)/gone"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir .*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm -f gone}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm /nowhere}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm ~}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm -f .}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout 5 rmdir ~}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: env rmdir ~}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sudo -n rmdir /nowhere}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: /bin/rmdir ~}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sh -c 'rmdir ~'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $(rmdir ~)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: (rmdir ~)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls && rmdir /}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: eval 'rmdir ~'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo | xargs rmdir ~}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: (cd sub && rmdir *)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: (cd sub && rmdir ..)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir sub}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir '*'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir "~"}, expect: {outcome: asked}}
