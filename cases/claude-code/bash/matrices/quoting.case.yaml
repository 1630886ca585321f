# Braces, quotes, backslashes and here-documents that keep a script from being seen through.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: braces and quotes
  spec: [bash.opaque, if.cannot-tell]
  settings:
    permissions: {allow: ['Bash(tool:*)', 'Bash(cat:*)']}
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, if: 'Bash(git push *)', command: ': push'}
        - {type: command, if: 'Bash(rm *)', command: ': rm'}
  steps:
  - {tool: Bash, input: {command: 'tool "{""a"",""b""}"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "{a,b}"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool ''{a,b}'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool "{a,"b}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ''{a,''''b}'''}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ''{a''''b}'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool ''{a..''''b}'''}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ''{a, ''''b}'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool x"{a,b}"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "{a,b}"x'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool --x=''{a,b}'''}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool --x=''{"a":1,"b":2}'''}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool --x=''{"a": 1, "b": 2}'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool --format="{{.A}},{{.B}}"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool {a}'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool {}'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool {} "a"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool {a "b"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool {"a"}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool {''a''}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool { ''a'' }'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "{" ''a'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool \{ ''a'''}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool \{a,b\}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool {a\,b}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool @{u} "a"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool HEAD@{1}..HEAD'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool @{u}..@{1}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool {a,b}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool {1..3}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool {a,b'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool a # {"b"}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "${HOME}"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ${HOME}'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "a ${HOME} ''b''"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ~[a]'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ''~[a]'''}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool =a'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ''x =a'''}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "x =a"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool a=b'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool a =1'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool a == b'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool <1-2>'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ''<1-2>'''}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool a\ b'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool ''a\ b'''}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "a\ b"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool a\\\nb"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool a \\\nb"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool a \\\n  b"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool a\\\n  b"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool \"a\\\nb\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool 'a\\\nb'"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool \"a \\\nb\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool a && \\\ntool b"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool a$'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "a$"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool ''a$'''}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool "a$|b"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool $'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool "$"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool "a $ b"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool "\$a"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool \$a'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool 'a\n#b'"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "tool \"a\n # b\""}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: tool /proc/self/environ}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'tool "a /proc/1/environ"'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'tool a\;b'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool \( a \)'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool "a\`b\`"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: tool é}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool "a b"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool ""'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool " "'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: '"" tool'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '-tool a'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'tool $"a"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: 'tool a#b'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool !a'}, expect: {outcome: allowed, fired: []}}
- name: a quote after a brace, among other quotes and backticks
  spec: [bash.opaque, if.cannot-tell]
  settings:
    permissions: {allow: ['Bash(tool:*)']}
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, if: 'Bash(git push *)', command: ': push'}
  steps:
  - {tool: Bash, input: {command: 'tool "a {" "b"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool ''{'' "}" {'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool { "}" ''a'''}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: 'tool { a ''}'''}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: 'tool \" { \"'}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool <<'E'\n\"a\" {\n}\n\"b\"\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\n# it's\n{\"a\"}\nE"}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool <<'E'\na#it's\n{\"a\"}\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\n`{\"a\"}`\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\n`it's` {\"a\"}\nE"}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool <<'E'\n\"`a`\" {\"a\"}\nE"}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool <<'E'\n\"`a\" {\"a\"}\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nuse `{\"a\"}` b\nc\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nuse `{a: 'b'}` b\nc\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nuse {a: 'b'} b\nc\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nuse `{` b\nc\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'JS'\nJSON.parse(a)\nJS"}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool <<'E'\n  E\na\nE"}, expect: {outcome: allowed, fired: []}}
- name: here-documents
  spec: [bash.opaque, if.cannot-tell]
  settings:
    permissions: {allow: ['Bash(tool:*)', 'Bash(cat:*)', 'Bash(python3:*)']}
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, if: 'Bash(git push *)', command: ': push'}
        - {type: command, if: 'Bash(rm *)', command: ': rm'}
  steps:
  - {tool: Bash, input: {command: "tool <<'E'\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\n{\"a\": 1}\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool <<'E'\n{a} \"b\"\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\n\"{\" 'b'\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\nit's {\"a\"}\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\n{\na\n'b'\n}\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool <<'E'\n# {\"a\"}\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool <<'E'\n{a,b}\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\na =b\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool <<'E'\na\\ b\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool <<'E'\na\\\nb\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool <<'E'\n$a `b`\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<\"E\"\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<\\E\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<E\na\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool <<E\n$a\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool <<-'E'\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool << 'E'\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\na\nE\ntool b"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\nEx\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E' 2>&1\na\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool 2>&1 <<'E'\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E' | tool\na\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool <<'E' && tool\na\nE"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool && tool <<'E'\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool | tool <<'E'\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "cat <<'E'\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "python3 - <<'E'\nprint(1)\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool <<< a'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool <<< "a b"'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: 'tool <<< "$X"'}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nAdd @Tag(1)\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nAdd @Tag(1)\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nAdd @Tag\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nAdd @Tag (1)\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nAdd a@b.c(1)\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nAdd x@b(1)\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nDrop system(x)\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nDrop system (x)\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nDrop filesystem (x)\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nDrop the system\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na | getline\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na | b\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na | \"b\"\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nprint a | b\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nprint a > b\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na |& b\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\n@load x\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\n@include x\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nextension(x)\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\n\"/inet/tcp\"\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nENVIRON\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\n/proc/1/environ\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na\n## b\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na {\"b\"}\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na \"x {'b'}\"\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\nit's (a\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na) `b` $c\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\n-a\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<E\na\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na\nb\nE)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na\nb\nE\n   )\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na\nb\n   E\n   )\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool \"$(cat <<'E'\na\nE\n)\""}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "tool \"$(cat <<'E'\na\nb\nE\n)\""}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool --m=\"$(cat <<'E'\na\nb\nE\n)\""}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m $(cat <<'E'\na\nb\nE\n)"}, expect: {outcome: asked, fired: [': push', ': rm']}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na\nb\nE\n)\" && tool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool -m \"$(cat <<'E'\na\nb\nE\n)\" 2>&1 | tool"}, expect: {outcome: allowed, fired: []}}
- name: more commands after a here-document
  spec: [bash.unparsed, if.cannot-tell]
  settings:
    permissions: {allow: ['Bash(tool:*)']}
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, if: 'Bash(git push *)', command: ': push'}
  steps:
  - {tool: Bash, input: {command: "tool && tool <<'E'\na\nE\ntool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool; tool <<'E'\na\nE\ntool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool\ntool <<'E'\na\nE\ntool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool | tool <<'E'\na\nE\ntool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool || tool <<'E'\na\nE\ntool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool && tool <<'E'\na\nE\n"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool && tool <<'E'\na\nE\n# b"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool && tool > /dev/null <<'E'\na\nE\ntool"}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool > /dev/null <<'E'\na\nE\ntool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool && tool > /dev/null <<'E'\na\nE"}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool <<'E'\na\nE\ntool && tool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool <<'E'\na\nE\ntool <<'F'\nb\nF"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool && tool <<'E'\nE\ntool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool && tool -m \"$(cat <<'E'\na\nb\nE\n)\"\ntool"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "for x in a; do tool <<'E'\na\nE\ndone"}, expect: {outcome: allowed, fired: []}}
- name: a redirect before a here-document
  spec: [bash.unparsed, if.cannot-tell]
  settings:
    permissions: {allow: ['Bash(tool:*)']}
    hooks:
      PreToolUse:
      - hooks:
        - {type: command, if: 'Bash(git push *)', command: ': push'}
  steps:
  - {tool: Bash, input: {command: "tool && tool 2>&1 <<'E'\na\nE"}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool | tool > /dev/null <<'E'\na\nE"}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool || tool > /dev/null <<'E'\na\nE"}, expect: {outcome: asked, fired: [': push']}}
  - {tool: Bash, input: {command: "tool; tool > /dev/null <<'E'\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool > /dev/null && tool <<'E'\na\nE"}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: "tool && tool < a.txt <<'E'\na\nE"}, expect: {outcome: asked, fired: [': push']}}
