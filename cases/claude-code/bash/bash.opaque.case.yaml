# The clause bash.opaque of specs/bash.md.
runtime: claude-code
spec: [bash.opaque]
observed: 2.1.358
cases:
- name: variables before the shell has started, and after
  spec: [bash.variables]
  settings: {permissions: {allow: [Bash(make *)]}}
  steps:
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: allowed}
- name: assignments before the shell has started
  settings: {permissions: {allow: [Bash(make *)]}}
  steps:
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=1}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: V=$(make)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: v=1; make}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: V=1; make}
    expect: {outcome: allowed}
- name: another tool does not start the shell
  settings:
    permissions: {allow: [Bash(make *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    a: x
    hook.sh: |
      sleep 1
  steps:
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: for i in 1; do make; done}
    expect: {outcome: asked, fired: [hook.sh]}
- name: the time keyword with Bash allowed
  settings: {permissions: {allow: [Bash]}}
  steps:
  - tool: Bash
    input: {command: time git push}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time make}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time ls}
    expect: {outcome: allowed}
- name: braces and a comma across joined quotes cannot be analysed, so it asks and every if filter passes
  settings: {permissions: {allow: ["Bash(touch:*)"]}}
  hook: {event: PreToolUse, if: Bash(git push *), command: ": guard"}
  steps:
  - {tool: Bash, input: {command: 'touch "{""a"",""b""}"'}, expect: {outcome: asked, fired: [": guard"]}}
- name: a brace and then a quote in a heredoc cannot be analysed, so it asks and every if filter passes
  mode: acceptEdits
  settings: {permissions: {allow: ["Bash(cat:*)"]}}
  hook: {event: PreToolUse, if: Bash(git push *), command: ": guard"}
  steps:
  - {tool: Bash, input: {command: "cat > n.json <<'EOF'\n{\"a\": 1}\nEOF"}, expect: {outcome: asked, fired: [": guard"]}}
- name: a heredoc commit message that looks like an awk call asks, and every if filter passes
  setup: git init -q -b main
  settings: {permissions: {allow: ["Bash(git commit:*)"]}}
  hook: {event: PreToolUse, if: Bash(git push *), command: ": guard"}
  steps:
  - {tool: Bash, input: {command: "git commit -m \"$(cat <<'EOF'\nAdd @Tag(1)\nEOF\n)\""}, expect: {outcome: asked, fired: [": guard"]}}
  - {tool: Bash, input: {command: "git commit -m \"$(cat <<'EOF'\nDrop system(x)\nEOF\n)\""}, expect: {outcome: asked, fired: [": guard"]}}
