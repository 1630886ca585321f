# Entering and leaving a worktree.
runtime: claude-code
spec: [event.worktree-create, event.worktree-remove, loop.worktree]
observed: 2.1.358
cases:
- name: git makes it
  tools: [Agent, Bash, Edit, EnterWorktree, ExitWorktree, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  mode: acceptEdits
  files:
    a: a
  setup: git init -q -b main && git add -A && git -c user.name=t -c user.email=t@example.test commit -q --allow-empty -m start
  settings:
    hooks:
      PreToolUse:
      - {matcher: Glob, hooks: [{type: command, command: echo "in $PWD." >&2; exit 2}]}
      CwdChanged:
      - {hooks: [{type: command, command: true moved}]}
      WorktreeRemove:
      - {hooks: [{type: command, command: true removed}]}
      PostToolUseFailure:
      - {hooks: [{type: command, command: true failed}]}
  steps:
  - tool: ExitWorktree
    input: {action: keep}
    expect: {outcome: invalid, fired: []}
  - tool: EnterWorktree
    input: {name: side}
    expect: {outcome: allowed, fired: []}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: denied, by: hook, fired: [echo "in $PWD." >&2; exit 2], model_sees: {contains: ['in {{project}}/.claude/worktrees/side.']}}
  - tool: Write
    input: {file_path: new, content: x}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: '{{project}}/outer', content: x}
    expect: {outcome: invalid, fired: []}
  - tool: Read
    input: {file_path: a}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: '{{project}}/a'}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: touch b}
    expect: {outcome: allowed, fired: []}
  - tool: EnterWorktree
    input: {name: again}
    expect: {outcome: invalid, fired: []}
  - tool: ExitWorktree
    input: {action: keep}
    expect: {outcome: allowed, fired: []}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: denied, by: hook, fired: [echo "in $PWD." >&2; exit 2], model_sees: {contains: ['in {{project}}.']}}
- name: a hook makes it
  tools: [Agent, Bash, Edit, EnterWorktree, ExitWorktree, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  settings:
    hooks:
      PreToolUse:
      - {matcher: Glob, hooks: [{type: command, command: echo "in $PWD." >&2; exit 2}]}
      WorktreeCreate:
      - {hooks: [{type: command, command: mkdir -p trees/side; echo noise; echo trees/side}]}
      WorktreeRemove:
      - {hooks: [{type: command, command: true removed}]}
  steps:
  - tool: EnterWorktree
    input: {name: side}
    expect: {outcome: allowed, fired: [mkdir -p trees/side; echo noise; echo trees/side]}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: denied, by: hook, fired: [echo "in $PWD." >&2; exit 2], model_sees: {contains: ['in {{project}}/trees/side.']}}
  - tool: ExitWorktree
    input: {action: remove}
    expect: {outcome: invalid, fired: []}
  - tool: ExitWorktree
    input: {action: remove, discard_changes: true}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: denied, by: hook, fired: [echo "in $PWD." >&2; exit 2], model_sees: {lacks: ['in {{project}}.']}}
- name: a hook fails
  strict: false
  settings:
    hooks:
      WorktreeCreate:
      - {hooks: [{type: command, command: echo refused >&2; exit 1}]}
      PostToolUseFailure:
      - {hooks: [{type: command, command: true failed}]}
  steps:
  - tool: EnterWorktree
    input: {name: side}
    expect: {outcome: allowed, fired: [echo refused >&2; exit 1, true failed], model_sees: {contains: [refused]}}
- name: outside a repository
  settings: {hooks: {PostToolUseFailure: [{hooks: [{type: command, command: true failed}]}]}}
  steps:
  - tool: EnterWorktree
    input: {name: side}
    expect: {outcome: allowed, fired: [true failed]}
- name: a subagent in a worktree
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  files:
    .claude/agents/a.md: |
      ---
      name: "a"
      description: "Helps"
      isolation: "worktree"
      ---
      Body.
  settings:
    hooks:
      PreToolUse:
      - {matcher: Glob, hooks: [{type: command, command: echo "in $PWD." >&2; exit 2}]}
      WorktreeCreate:
      - {hooks: [{type: command, command: mkdir -p trees/side; echo "$PWD/trees/side"}]}
      WorktreeRemove:
      - {hooks: [{type: command, command: true removed}]}
  steps:
  - tool: Agent
    input: {description: Help, prompt: Work as <a>, subagent_type: a}
    steps:
    - tool: Glob
      input: {pattern: '*'}
      expect: {outcome: denied, by: hook, fired: [echo "in $PWD." >&2; exit 2], model_sees: {contains: [/trees/side.]}}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: [mkdir -p trees/side; echo "$PWD/trees/side"]}
  - tool: Agent
    input: {description: Help, prompt: Work as <general-purpose>, subagent_type: general-purpose, isolation: worktree}
    steps:
    - tool: Glob
      input: {pattern: '*'}
      expect: {outcome: denied, by: hook, fired: [echo "in $PWD." >&2; exit 2], model_sees: {contains: [/trees/side.]}}
    - say: Back.
      expect: {outcome: allowed, fired: []}
    expect: {outcome: allowed, fired: [mkdir -p trees/side; echo "$PWD/trees/side"]}
- name: names, paths and removal
  setup: git init -q -b main && git add -A && git -c user.name=t -c user.email=t@example.test commit -q --allow-empty -m start
  settings: {hooks: {WorktreeRemove: [{hooks: [{type: command, command: true removed}]}]}}
  steps:
  - tool: EnterWorktree
    input: {name: side}
    expect: {outcome: allowed, fired: []}
  - tool: ExitWorktree
    input: {action: remove}
    expect: {outcome: allowed, fired: []}
  - tool: ExitWorktree
    input: {action: remove}
    user: approve
    expect: {outcome: invalid, fired: []}
  - tool: EnterWorktree
    input: {name: bad name!}
    expect: {outcome: invalid, fired: []}
  - tool: EnterWorktree
    input: {path: /tmp}
    expect: {outcome: asked, fired: []}
  - tool: EnterWorktree
    input: {}
    expect: {outcome: allowed, fired: []}
- name: a hook removes it
  tools: [Agent, Bash, Edit, EnterWorktree, ExitWorktree, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  settings:
    hooks:
      PreToolUse:
      - {matcher: Glob, hooks: [{type: command, command: echo "in $PWD." >&2; exit 2}]}
      WorktreeCreate:
      - {hooks: [{type: command, command: mkdir -p trees/side; echo trees/side}]}
      WorktreeRemove:
      - {hooks: [{type: command, command: true removed}]}
  steps:
  - tool: EnterWorktree
    input: {name: side}
    expect: {outcome: allowed, fired: [mkdir -p trees/side; echo trees/side]}
  - tool: Write
    input: {file_path: '{{project}}/outer', content: x}
    user: approve
    expect: {outcome: invalid, fired: []}
  - tool: ExitWorktree
    input: {action: remove, discard_changes: true}
    user: approve
    expect: {outcome: allowed, fired: [true removed]}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: denied, by: hook, fired: [echo "in $PWD." >&2; exit 2], model_sees: {contains: ['in {{project}}.']}}
- name: a hook names a folder that does not exist
  settings: {hooks: {WorktreeCreate: [{hooks: [{type: command, command: echo trees/side}]}]}}
  steps:
  - tool: EnterWorktree
    input: {name: side}
    expect: {outcome: allowed, fired: [echo trees/side]}
- name: a WorktreeCreate hook that prints no path
  mode: bypassPermissions
  setup: git init -q -b main && git -c user.name=t -c user.email=t@example.test commit -q --allow-empty -m start
  settings: {hooks: {WorktreeCreate: [{hooks: [{type: command, command: cat >/dev/null; true ding, async: true}]}]}}
  steps:
  - tool: EnterWorktree
    input: {name: side}
    expect: {outcome: allowed, fired: [ding], model_sees: {contains: [failed], lacks: [Created]}}
- name: the same without that hook
  mode: bypassPermissions
  setup: git init -q -b main && git -c user.name=t -c user.email=t@example.test commit -q --allow-empty -m start
  steps:
  - tool: EnterWorktree
    input: {name: side}
    expect: {outcome: allowed, model_sees: {contains: [Created], lacks: [failed]}}
