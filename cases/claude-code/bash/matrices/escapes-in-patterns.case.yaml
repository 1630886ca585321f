# Spaces, backslashes and doubled stars in a specifier.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: patterns with spaces and backslashes
  spec: [bash.pattern]
  settings: {permissions: {allow: ['Bash(t1 a :*)', 'Bash(t2  a:*)', 'Bash( t3:*)', 'Bash(t4 a  *)', 'Bash( t5 *)', 'Bash(t6 * )', 'Bash(t7 a )', 'Bash( t8)', 'Bash(t9  a)', 'Bash(u1 "\\\\1*")', 'Bash(u2 "\\1*")', 'Bash(u3 "\1*")', 'Bash(u4 "\\\\1")', 'Bash(u5 "\\\\1":*)', 'Bash(u6 a*:*)', 'Bash(u7 \*)', 'Bash(u8 \\*)', 'Bash(u9 **)', 'Bash(v1 a/**/b)', 'Bash(v2: *)', 'Bash(v3 "a  b":*)', 'Bash(v4 "a  b" *)']}}
  steps:
  - {tool: Bash, input: {command: t1 a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: t1 a b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: t1 a  b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: t2 a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: t2  a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: t3 a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: t4 a b}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: t4 a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: t5 a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: t6 a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: t6}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: t7 a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: t8}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: t9 a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: t9  a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'u1 "\\1*"'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'u1 "\1x"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'u2 "\1x"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'u2 "\\1x"'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'u3 "\1x"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'u4 "\\1"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'u4 "\1"'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'u5 "\\1" a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'u5 "\1" a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: u6 ab}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'u6 a*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'u6 a* b'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'u7 *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'u7 \*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: u7 a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'u8 *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'u8 \a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'u8 \*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: u9 a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: u9}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: v1 a/b}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: v1 a/x/y/b}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: v2 a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'v2: a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'v3 "a  b"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'v3 "a b"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'v4 "a b" c'}, expect: {outcome: allowed}}
