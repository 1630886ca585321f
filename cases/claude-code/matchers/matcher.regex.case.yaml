# The clause matcher.regex of specs/matchers.md.
runtime: claude-code
spec: [matcher.regex, matcher.exact, matcher.invalid-regex]
observed: 2.1.358
cases:
- name: rarer spellings of a matcher
  settings:
    hooks:
      PreToolUse:
      - {hooks: [{type: command, command: exit 2}]}
      - {matcher: ^Task$, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/a.sh}]}
      - {matcher: Tas., hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/b.sh}]}
      - {matcher: 'Task,Bash', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/c.sh}]}
      - {matcher: ' ', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/d.sh}]}
      - {matcher: '|', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/e.sh}]}
      - {matcher: '* ', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/f.sh}]}
      - {matcher: Bash|*, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/g.sh}]}
      - {matcher: "\tBash", hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/h.sh}]}
      - {matcher: '(?<name>Bash)', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/i.sh}]}
      - {matcher: '(?i:bash)', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/j.sh}]}
      - {matcher: '\p{L}+', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/k.sh}]}
      - {matcher: '[', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/l.sh}]}
      - {matcher: 'Bash{', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/m.sh}]}
      - {matcher: \bBash\b, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/n.sh}]}
      - {matcher: $, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/o.sh}]}
      - {matcher: '**', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/p.sh}]}
      - {matcher: '(?<=B)ash', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/q.sh}]}
      - {matcher: notes__read, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/r.sh}]}
      - {matcher: 'Bash ,Read', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/s.sh}]}
  files:
    a.sh: |
      exit 0
    b.sh: |
      exit 0
    c.sh: |
      exit 0
    d.sh: |
      exit 0
    e.sh: |
      exit 0
    f.sh: |
      exit 0
    g.sh: |
      exit 0
    h.sh: |
      exit 0
    i.sh: |
      exit 0
    j.sh: |
      exit 0
    k.sh: |
      exit 0
    l.sh: |
      exit 0
    m.sh: |
      exit 0
    n.sh: |
      exit 0
    o.sh: |
      exit 0
    p.sh: |
      exit 0
    q.sh: |
      exit 0
    r.sh: |
      exit 0
    s.sh: |
      exit 0
  steps:
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [exit 2, c.sh, i.sh, j.sh, n.sh, o.sh, q.sh, s.sh]}
  - tool: Agent
    input: {description: Look, prompt: Look around.}
    expect: {outcome: denied, by: hook, fired: [exit 2, a.sh, b.sh, c.sh, o.sh]}
  - tool: mcp__notes__read
    input: {}
    expect: {outcome: denied, by: hook, fired: [exit 2, o.sh]}
