# The clause codex.matcher of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: names of the patch tool
  spec: [codex.matcher]
  settings: {hooks: {PreToolUse: [{matcher: apply_patch, hooks: [{type: command, command: ./patch.sh}]}, {matcher: Edit, hooks: [{type: command, command: ./edit.sh}]}, {matcher: Write, hooks: [{type: command, command: ./write.sh}]}, {matcher: MultiEdit, hooks: [{type: command, command: ./multi.sh}]}, {matcher: Edit|Write|apply_patch, hooks: [{type: command, command: ./either.sh}]}, {matcher: ^Edit$, hooks: [{type: command, command: ./anchored.sh}]}]}}
  files:
    patch.sh: |
      #!/bin/sh
      exit 0
    edit.sh: |
      #!/bin/sh
      exit 0
    write.sh: |
      #!/bin/sh
      exit 0
    multi.sh: |
      #!/bin/sh
      exit 0
    either.sh: |
      #!/bin/sh
      exit 0
    anchored.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [anchored.sh, edit.sh, either.sh, patch.sh, write.sh]}
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
- name: matchers for everything
  spec: [codex.matcher]
  settings: {hooks: {PreToolUse: [{matcher: '*', hooks: [{type: command, command: ./star.sh}]}, {matcher: '', hooks: [{type: command, command: ./empty.sh}]}, {hooks: [{type: command, command: ./absent.sh}]}, {matcher: .*, hooks: [{type: command, command: ./dots.sh}]}, {matcher: '**', hooks: [{type: command, command: ./stars.sh}]}, {matcher: ' ', hooks: [{type: command, command: ./space.sh}]}]}}
  files:
    star.sh: |
      #!/bin/sh
      exit 0
    empty.sh: |
      #!/bin/sh
      exit 0
    absent.sh: |
      #!/bin/sh
      exit 0
    dots.sh: |
      #!/bin/sh
      exit 0
    stars.sh: |
      #!/bin/sh
      exit 0
    space.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [absent.sh, dots.sh, empty.sh, star.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [absent.sh, dots.sh, empty.sh, star.sh]}
- name: lists with commas and spaces, and rule syntax
  spec: [codex.matcher]
  settings: {hooks: {PreToolUse: [{matcher: 'Bash,Edit', hooks: [{type: command, command: ./comma.sh}]}, {matcher: Bash | Edit, hooks: [{type: command, command: ./spaced.sh}]}, {matcher: ' Bash', hooks: [{type: command, command: ./padded.sh}]}, {matcher: Bash(touch *), hooks: [{type: command, command: ./rule.sh}]}, {matcher: Edit|, hooks: [{type: command, command: ./trailing.sh}]}]}}
  files:
    comma.sh: |
      #!/bin/sh
      exit 0
    spaced.sh: |
      #!/bin/sh
      exit 0
    padded.sh: |
      #!/bin/sh
      exit 0
    rule.sh: |
      #!/bin/sh
      exit 0
    trailing.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: []}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [trailing.sh]}
- name: regex dialect
  spec: [codex.matcher]
  settings: {hooks: {PreToolUse: [{matcher: Bash(, hooks: [{type: command, command: ./broken.sh}]}, {matcher: '^(?!Edit)', hooks: [{type: command, command: ./lookahead.sh}]}, {matcher: '(?i)bash', hooks: [{type: command, command: ./flag.sh}]}, {matcher: '^[[:upper:]]ash$', hooks: [{type: command, command: ./posix.sh}]}, {matcher: Bash, hooks: [{type: command, command: ./good.sh}]}]}}
  files:
    broken.sh: |
      #!/bin/sh
      exit 0
    lookahead.sh: |
      #!/bin/sh
      exit 0
    flag.sh: |
      #!/bin/sh
      exit 0
    posix.sh: |
      #!/bin/sh
      exit 0
    good.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x}
    expect: {outcome: allowed, fired: [flag.sh, good.sh, posix.sh]}
- name: an empty matcher on SessionStart, and a list of sources
  spec: [codex.matcher]
  settings: {hooks: {SessionStart: [{matcher: startup|resume, hooks: [{type: command, command: ./list.sh}]}, {matcher: start, hooks: [{type: command, command: ./part.sh}]}, {matcher: ^start, hooks: [{type: command, command: ./regex.sh}]}, {matcher: '', hooks: [{type: command, command: ./empty.sh}]}]}}
  files:
    list.sh: |
      #!/bin/sh
      exit 0
    part.sh: |
      #!/bin/sh
      exit 0
    regex.sh: |
      #!/bin/sh
      exit 0
    empty.sh: |
      #!/bin/sh
      exit 0
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [empty.sh, list.sh, regex.sh]}
- name: matchers on MCP tools
  spec: [codex.matcher, codex.mcp]
  mode: yolo
  settings: {hooks: {PreToolUse: [{matcher: mcp__my-db__run-query, hooks: [{type: command, command: ./dashes.sh}]}, {matcher: mcp__my_db__run_query, hooks: [{type: command, command: ./under.sh}]}, {matcher: mcp__db, hooks: [{type: command, command: ./server.sh}]}, {matcher: mcp__db__, hooks: [{type: command, command: ./servers.sh}]}, {matcher: mcp__db__.*, hooks: [{type: command, command: ./regex.sh}]}, {matcher: mcp__db__*, hooks: [{type: command, command: ./glob.sh}]}, {matcher: query, hooks: [{type: command, command: ./short.sh}]}, {matcher: uer., hooks: [{type: command, command: ./part.sh}]}, {matcher: mcp__.*, hooks: [{type: command, command: ./mcp.sh}]}, {matcher: ^query$, hooks: [{type: command, command: ./anchored.sh}]}, {matcher: bash, hooks: [{type: command, command: ./bash.sh}]}, {matcher: Bas, hooks: [{type: command, command: ./bas.sh}]}, {matcher: Bas|x.y, hooks: [{type: command, command: ./mixed.sh}]}]}}
  files:
    dashes.sh: |
      #!/bin/sh
      exit 0
    under.sh: |
      #!/bin/sh
      exit 0
    server.sh: |
      #!/bin/sh
      exit 0
    servers.sh: |
      #!/bin/sh
      exit 0
    regex.sh: |
      #!/bin/sh
      exit 0
    glob.sh: |
      #!/bin/sh
      exit 0
    short.sh: |
      #!/bin/sh
      exit 0
    part.sh: |
      #!/bin/sh
      exit 0
    mcp.sh: |
      #!/bin/sh
      exit 0
    anchored.sh: |
      #!/bin/sh
      exit 0
    bash.sh: |
      #!/bin/sh
      exit 0
    bas.sh: |
      #!/bin/sh
      exit 0
    mixed.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: mcp__my-db__run-query
    input: {a: 1}
    expect: {outcome: allowed, fired: [mcp.sh, part.sh, under.sh]}
  - tool: mcp__db__query
    input: {}
    expect: {outcome: allowed, fired: [glob.sh, mcp.sh, part.sh, regex.sh]}
- name: the shell tool has one name
  spec: [codex.matcher]
  settings: {hooks: {PreToolUse: [{matcher: exec_command, hooks: [{type: command, command: ./exec.sh}]}, {matcher: shell|Shell|shell_command|local_shell, hooks: [{type: command, command: ./shell.sh}]}, {matcher: Bas, hooks: [{type: command, command: ./bas.sh}]}, {matcher: bash, hooks: [{type: command, command: ./lower.sh}]}, {matcher: Bas|x-y, hooks: [{type: command, command: ./dash.sh}]}, {matcher: Bas|x.y, hooks: [{type: command, command: ./dot.sh}]}, {matcher: '|', hooks: [{type: command, command: ./pipe.sh}]}, {matcher: Bash|*, hooks: [{type: command, command: ./star.sh}]}, {matcher: ^\w+_\w+$, hooks: [{type: command, command: ./word.sh}]}, {matcher: (a)\1, hooks: [{type: command, command: ./back.sh}]}, {matcher: Bas|é, hooks: [{type: command, command: ./uni.sh}]}]}}
  files:
    exec.sh: |
      #!/bin/sh
      exit 0
    shell.sh: |
      #!/bin/sh
      exit 0
    bas.sh: |
      #!/bin/sh
      exit 0
    lower.sh: |
      #!/bin/sh
      exit 0
    dash.sh: |
      #!/bin/sh
      exit 0
    dot.sh: |
      #!/bin/sh
      exit 0
    pipe.sh: |
      #!/bin/sh
      exit 0
    star.sh: |
      #!/bin/sh
      exit 0
    word.sh: |
      #!/bin/sh
      exit 0
    back.sh: |
      #!/bin/sh
      exit 0
    uni.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [dash.sh, dot.sh, uni.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [word.sh]}
- name: which events test a matcher
  spec: [codex.matcher]
  settings: {hooks: {SessionStart: [{matcher: startup, hooks: [{type: command, command: ./startup.sh}]}, {matcher: resume, hooks: [{type: command, command: ./resume.sh}]}], UserPromptSubmit: [{matcher: (, hooks: [{type: command, command: ./prompt.sh}]}], Stop: [{matcher: never, hooks: [{type: command, command: ./stop.sh}]}], PermissionRequest: [{matcher: Bash, hooks: [{type: command, command: ./ask-bash.sh}]}, {matcher: Write, hooks: [{type: command, command: ./ask-write.sh}]}], PostToolUse: [{matcher: Write, hooks: [{type: command, command: ./post-write.sh}]}]}}
  files:
    startup.sh: |
      #!/bin/sh
      exit 0
    resume.sh: |
      #!/bin/sh
      exit 0
    prompt.sh: |
      #!/bin/sh
      exit 0
    stop.sh: |
      #!/bin/sh
      exit 0
    ask-bash.sh: |
      #!/bin/sh
      exit 0
    ask-write.sh: |
      #!/bin/sh
      exit 0
    post-write.sh: |
      #!/bin/sh
      exit 0
  steps:
  - prompt: Go on.
    expect: {outcome: allowed, fired: [prompt.sh, startup.sh]}
  - tool: Bash
    input: {command: 'true', sandbox_permissions: require_escalated, justification: It needs more access}
    user: approve
    expect: {outcome: allowed, fired: [ask-bash.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: {{home}}/a\n+hello\n*** End Patch"}
    user: approve
    expect: {outcome: allowed, fired: [ask-write.sh, post-write.sh]}
  - say: Done.
    expect: {outcome: allowed, fired: [stop.sh]}
- name: Agent selects spawn_agent, which a hook can deny
  spec: [codex.matcher, codex.tools]
  settings: {hooks: {PreToolUse: [{matcher: Agent, hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_STDERR >&2; exit 2
  steps:
  - tool: spawn_agent
    input: {message: Look around.}
    expect: {outcome: denied, by: hook, fired: [a.sh]}
- name: PermissionRequest matchers
  spec: [codex.matcher]
  settings: {hooks: {PermissionRequest: [{matcher: Bash, hooks: [{type: command, command: ./bash.sh}]}, {matcher: Edit, hooks: [{type: command, command: ./edit.sh}]}, {matcher: Write, hooks: [{type: command, command: ./write.sh}]}, {matcher: apply_patch, hooks: [{type: command, command: ./patch.sh}]}, {matcher: exec_command, hooks: [{type: command, command: ./exe.sh}]}, {matcher: mcp__.*, hooks: [{type: command, command: ./mcp.sh}]}, {matcher: shell, hooks: [{type: command, command: ./shell.sh}]}]}}
  files:
    bash.sh: |
      #!/bin/sh
      exit 0
    edit.sh: |
      #!/bin/sh
      exit 0
    write.sh: |
      #!/bin/sh
      exit 0
    patch.sh: |
      #!/bin/sh
      exit 0
    exe.sh: |
      #!/bin/sh
      exit 0
    mcp.sh: |
      #!/bin/sh
      exit 0
    shell.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: touch x, sandbox_permissions: require_escalated, justification: why}
    expect: {outcome: asked, fired: [bash.sh]}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: ../b\n+x\n*** End Patch"}
    expect: {outcome: asked, fired: [edit.sh, patch.sh, write.sh]}
  - tool: mcp__db__query
    input: {sql: word-a}
    expect: {outcome: asked, fired: [mcp.sh]}
- name: SessionStart matchers
  spec: [codex.matcher]
  settings: {hooks: {SessionStart: [{matcher: startup, hooks: [{type: command, command: ./a.sh}]}, {matcher: resume, hooks: [{type: command, command: ./b.sh}]}, {matcher: start, hooks: [{type: command, command: ./c.sh}]}, {matcher: ^start, hooks: [{type: command, command: ./d.sh}]}, {matcher: 'startup,resume', hooks: [{type: command, command: ./e.sh}]}, {matcher: Startup, hooks: [{type: command, command: ./f.sh}]}, {matcher: clear|compact, hooks: [{type: command, command: ./g.sh}]}, {matcher: (, hooks: [{type: command, command: ./h.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      exit 0
    b.sh: |
      #!/bin/sh
      exit 0
    c.sh: |
      #!/bin/sh
      exit 0
    d.sh: |
      #!/bin/sh
      exit 0
    e.sh: |
      #!/bin/sh
      exit 0
    f.sh: |
      #!/bin/sh
      exit 0
    g.sh: |
      #!/bin/sh
      exit 0
    h.sh: |
      #!/bin/sh
      exit 0
  steps:
  - prompt: One.
    expect: {outcome: allowed, fired: [a.sh, d.sh]}
- name: regexes on the aliases of a patch
  spec: [codex.matcher]
  settings: {hooks: {PreToolUse: [{matcher: ^Edit$, hooks: [{type: command, command: ./ra.sh}]}, {matcher: ^(Edit|Write)$, hooks: [{type: command, command: ./rb.sh}]}, {matcher: Edit|Write|MultiEdit, hooks: [{type: command, command: ./rc.sh}]}, {matcher: MultiEdit, hooks: [{type: command, command: ./rd.sh}]}, {matcher: Wri.*, hooks: [{type: command, command: ./re.sh}]}, {matcher: patch, hooks: [{type: command, command: ./rf.sh}]}, {matcher: .*patch, hooks: [{type: command, command: ./rg.sh}]}, {matcher: Read, hooks: [{type: command, command: ./rh.sh}]}, {matcher: edit, hooks: [{type: command, command: ./ri.sh}]}], PostToolUse: [{matcher: ^Edit$, hooks: [{type: command, command: ./oa.sh}]}, {matcher: ^(Edit|Write)$, hooks: [{type: command, command: ./ob.sh}]}, {matcher: Edit|Write|MultiEdit, hooks: [{type: command, command: ./oc.sh}]}, {matcher: MultiEdit, hooks: [{type: command, command: ./od.sh}]}, {matcher: Wri.*, hooks: [{type: command, command: ./oe.sh}]}, {matcher: patch, hooks: [{type: command, command: ./of.sh}]}, {matcher: .*patch, hooks: [{type: command, command: ./og.sh}]}, {matcher: Read, hooks: [{type: command, command: ./oh.sh}]}, {matcher: edit, hooks: [{type: command, command: ./oi.sh}]}]}}
  files:
    ra.sh: |
      #!/bin/sh
      exit 0
    oa.sh: |
      #!/bin/sh
      exit 0
    rb.sh: |
      #!/bin/sh
      exit 0
    ob.sh: |
      #!/bin/sh
      exit 0
    rc.sh: |
      #!/bin/sh
      exit 0
    oc.sh: |
      #!/bin/sh
      exit 0
    rd.sh: |
      #!/bin/sh
      exit 0
    od.sh: |
      #!/bin/sh
      exit 0
    re.sh: |
      #!/bin/sh
      exit 0
    oe.sh: |
      #!/bin/sh
      exit 0
    rf.sh: |
      #!/bin/sh
      exit 0
    of.sh: |
      #!/bin/sh
      exit 0
    rg.sh: |
      #!/bin/sh
      exit 0
    og.sh: |
      #!/bin/sh
      exit 0
    rh.sh: |
      #!/bin/sh
      exit 0
    oh.sh: |
      #!/bin/sh
      exit 0
    ri.sh: |
      #!/bin/sh
      exit 0
    oi.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a\n+x\n*** End Patch"}
    expect: {outcome: allowed, fired: [oa.sh, ob.sh, oc.sh, oe.sh, og.sh, ra.sh, rb.sh, rc.sh, re.sh, rg.sh]}
