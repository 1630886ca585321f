# Which tools a path rule covers.
runtime: claude-code
spec: [path.tools]
observed: 2.1.358
files:
  a.ts: x
  .env: x
  .env.local: x
  src/a.ts: x
  src/deep/b.ts: x
  lib/src/c.ts: x
  SRC2/A.TS: x
  sub/.env: x
  my dir/é.ts: x
  app/[id]/p.ts: x
  ~/notes.ts: x
  ~/.env: x
  ~/.claude/x.ts: x
  ~/.ssh/id: x
  n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}'
  hook.sh: ''
tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
cases:
- name: deny Read(src/**), Read(~/**) across the file tools
  settings:
    permissions: {deny: [Read(src/**), Read(~/**)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: denied, by: rule, fired: []}}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: denied, by: rule, fired: []}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: deny Edit(src/**), Edit(*.ipynb) across the file tools
  settings:
    permissions: {deny: [Edit(src/**), Edit(*.ipynb)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: denied, by: rule, fired: []}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
- name: deny Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb) across the file tools
  settings:
    permissions: {deny: [Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: src/a.ts, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: deny Read across the file tools
  settings:
    permissions: {deny: [Read]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: []
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect:
      outcome: denied
      by: rule
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: []
  - tool: Grep
    input: {pattern: x, path: src}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
  - tool: Grep
    input: {pattern: x}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: src/*}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: '*', path: src}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: ../*}
    expect:
      outcome: invalid
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: []
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
  - tool: Read
    input: {file_path: n.ipynb}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: []
- name: deny Edit across the file tools
  settings:
    permissions: {deny: [Edit]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - tool: Read
    input: {file_path: src/a.ts}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: []
  - tool: Write
    input: {file_path: src/n.ts, content: y}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Grep
    input: {pattern: x, path: src}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Grep
    input: {pattern: x, path: src/a.ts}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Grep
    input: {pattern: x}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: src/*}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: '*', path: src}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: '{{home}}/*'}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: ../*}
    expect:
      outcome: invalid
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: []
  - tool: Grep
    input: {pattern: x, path: '{{home}}'}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Read
    input: {file_path: n.ipynb}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
- name: ask Read(src/**), Read(~/**) across the file tools
  settings:
    permissions: {ask: [Read(src/**), Read(~/**)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: ask Edit(src/**), Edit(*.ipynb) across the file tools
  settings:
    permissions: {ask: [Edit(src/**), Edit(*.ipynb)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: src/a.ts, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: ask Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb) across the file tools
  settings:
    permissions: {ask: [Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: src/a.ts, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: ask Read across the file tools
  settings:
    permissions: {ask: [Read]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: asked, fired: [hook.sh]}}
- name: ask Edit across the file tools
  settings:
    permissions: {ask: [Edit]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: src/a.ts, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Read(src/**), Read(~/**) across the file tools
  settings:
    permissions: {allow: [Read(src/**), Read(~/**)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: src/a.ts, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Edit(src/**), Edit(*.ipynb) across the file tools
  settings:
    permissions: {allow: [Edit(src/**), Edit(*.ipynb)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: allowed, fired: [hook.sh]}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: allow Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb) across the file tools
  settings:
    permissions: {allow: [Write(src/**), Grep(src/**), Glob(src/**), NotebookEdit(*.ipynb)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: src/a.ts, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Read across the file tools
  settings:
    permissions: {allow: [Read]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: src/a.ts, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Edit across the file tools
  settings:
    permissions: {allow: [Edit]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Read, input: {file_path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: Edit
    input: {file_path: src/a.ts, old_string: x, new_string: y}
    expect: {outcome: allowed, fired: [hook.sh]}
  - {tool: Write, input: {file_path: src/n.ts, content: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: src/a.ts}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: src/*}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '{{home}}/*'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: ../*}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, path: '{{home}}'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: n.ipynb}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: NotebookEdit
    input: {notebook_path: n.ipynb, new_source: '1', cell_type: code, edit_mode: insert}
    expect: {outcome: asked, fired: [hook.sh]}
