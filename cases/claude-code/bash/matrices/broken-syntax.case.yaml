# Commands that are not valid shell, under allow and deny rules and `if` filters.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: broken syntax
  spec: [bash.unparsed, bash.deny, if.cannot-tell]
  settings:
    permissions: {allow: ['Bash(tool:*)', 'Bash(echo:*)'], deny: ['Bash(make *)']}
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, if: 'Bash(git push *)', command: ': push'}
        - {type: command, if: 'Bash(rm *)', command: ': rm'}
        - {type: command, if: 'Bash(tool *)', command: ': tool'}
  steps:
  - {tool: Bash, input: {command: tool}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'tool "a'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool ''a'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'tool `a'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool $(a'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool ${a'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool $((1'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool "$(a'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool a\'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool ('}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool )'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool a)'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool (a)'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool a(b)'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '(tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '{ tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '{ tool;'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool }'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: '}'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool |'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'tool &&'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool ||'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool |&'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'tool && ;'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool ; ;'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool ;;'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'tool ;; tool'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'tool | | tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool && && tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool & & tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool &; tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '| tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '&& tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '; tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '& tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool >'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool <'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool >>'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool 2>'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool > | tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool > ; tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool <<'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool <<EOF'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool <<''EOF'''}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: "tool <<'EOF'\na"}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: "tool <<'EOF'\na\n EOF"}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: "tool <<'EOF'\na\nEOF)"}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: if tool}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'if tool; then'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'if tool; then tool'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'if tool; then tool;'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'if tool; then tool; else tool'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'if tool; then tool fi'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'if tool; then fi'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'while false; do tool'}, expect: {outcome: asked, fired: [': tool']}}
  - {tool: Bash, input: {command: while false}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'while false; do tool done'}, expect: {outcome: asked, fired: [': tool']}}
  - {tool: Bash, input: {command: 'for x in a b; do tool'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: for x in a b}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'for x in a b; tool; done'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: for}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: case a in}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'case a in a) tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'case a in a) tool;;'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'f() {'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'f() { tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'f()'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: function f}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: then tool}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: else tool}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: elif tool}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: fi}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: do tool}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: done}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: esac}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: in tool}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'tool; fi'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool; done'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool; then tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool && else tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: "tool\nfi"}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: "tool\n)"}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool; }'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '[ -f a'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '[[ -f a'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '[[ -f a ]'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '(( 1'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool <(tool'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool $''a'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '! tool'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: "tool |\ntool"}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: "tool &&\ntool"}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: "tool &&\n"}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool | '}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: "tool\n&& tool"}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: "tool\n| tool"}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'x=(a'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool "a" "b'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool ''it''s'''}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'tool # it''s'}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: '#'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'make "a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'make ''a'}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: 'make a |'}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: 'make a &&'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'make a; tool "b'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool; make "b'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool | make a |'}, expect: {outcome: denied, by: rule, fired: [': tool']}}
  - {tool: Bash, input: {command: 'tool && make a &&'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool "a; make b'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: "tool 'a\nmake b"}, expect: {outcome: allowed, fired: [': tool']}}
  - {tool: Bash, input: {command: 'if true; then make a'}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: 'for x in a; do make a'}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Bash, input: {command: else make a}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool; else make a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'make a; fi'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'make a )'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '(make a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '{ make a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool $(make a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool `make a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool (a); make b'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: "tool )\nmake b"}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'make a >'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'X=1 make "a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'timeout 5 make "a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'sudo make a )'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'tool ;; make a'}, expect: {outcome: denied, by: rule, fired: [': tool']}}
  - {tool: Bash, input: {command: '| make a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '&& make a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: '; make a'}, expect: {outcome: denied, by: rule, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'git push |'}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: 'rm x &&'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'if true; then git push'}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: 'ls &&'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'ls >'}, expect: {outcome: asked, fired: [': push', ': rm', ': tool']}}
  - {tool: Bash, input: {command: 'ls ;;'}, expect: {outcome: asked, fired: []}}
- name: broken syntax under an exact rule
  spec: [bash.unparsed]
  settings: {permissions: {allow: ['Bash(tool "a)', 'Bash(tool |)', 'Bash(else tool)', 'Bash(if tool; then tool)'], ask: ['Bash(make *)']}}
  steps:
  - {tool: Bash, input: {command: 'tool "a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool |'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: else tool}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'if tool; then tool'}, expect: {outcome: allowed}}
- name: broken syntax in bypassPermissions
  spec: [bash.unparsed]
  mode: bypassPermissions
  settings: {permissions: {ask: ['Bash(make *)'], deny: ['Read(./a.txt)']}}
  steps:
  - {tool: Bash, input: {command: 'tool "a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool |'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: else tool}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make "a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool; make "a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool; make a |'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cat a.txt |'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'cat a.txt; fi'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat a.txt $X'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cat a.txt; eval x'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'if true; then cat a.txt'}, expect: {outcome: denied, by: rule}}
- name: expansions that are left open, in bypassPermissions
  spec: [bash.unparsed]
  mode: bypassPermissions
  steps:
  - {tool: Bash, input: {command: 'tool $(a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool "$(a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool ${a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool "${a"'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool $((1'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '(( 1'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool `a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $[1'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool $(a |)'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $(a &&)'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $(a "b)'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool $(a ''b)'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool $(if a)'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $(case a in a) b;; esac)'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool ''$(a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool "a" # $(b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool \$(a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $(a) "b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $(a) )'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool ${a} )'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool ${}'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $()'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool $((1 +))'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool <(a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "tool <<'E'\n$(a\nE"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "tool \"$(cat <<'E'\na\nE)\""}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "tool \"$(cat <<'E'\na\n E\n)\""}, expect: {outcome: asked}}
