# Which filters pass one command whose arguments are unknown.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: four filters against unknown arguments
  spec: [if.cannot-tell]
  settings:
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, if: 'Bash(git push *)', command: ': push'}
        - {type: command, if: 'Bash(rm *)', command: ': rm'}
        - {type: command, if: 'Bash(git *)', command: ': git'}
        - {type: command, if: 'Bash(rm)', command: ': exact'}
  steps:
  - {tool: Bash, input: {command: 'tool $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool $X; tool'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool $X | tool'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool $X 2>&1'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool $X > /dev/null'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool a/$X'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "a" $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool ''a'' $X'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "a b" $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool a\.b $X'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool *.txt $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool -a=$X'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ${X}'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool $1'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool $@'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool "$(ls)"'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool "a $(ls) $X"'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool $(ls | wc)'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool $(ls; ls)'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool $(ls $X)'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool $(ls 2>&1)'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool $(git log)'}, expect: {outcome: asked, fired: [': exact', ': git', ': push']}}
  - {tool: Bash, input: {command: 'tool `ls`'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool `ls`a'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool $(ls) # a'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool <(ls)'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'git $X'}, expect: {outcome: asked, fired: [': exact', ': git', ': push']}}
  - {tool: Bash, input: {command: 'X=1 tool $X'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: './tool $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'make $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'npx $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'ssh $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'cd $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'echo $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'export A=$X'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'export A=$(ls)'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'tool =a $X'}, expect: {outcome: asked, fired: [': exact', ': git', ': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool {a} $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool ~ $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool é $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool "a\"b" $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool "a\nb" $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool "a''b" $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool a#b $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool a!b $X'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: "tool $X\n"}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool $X;'}, expect: {outcome: asked, fired: [': exact', ': push']}}
  - {tool: Bash, input: {command: 'tool $X &'}, expect: {outcome: asked, fired: [': exact', ': push']}}
