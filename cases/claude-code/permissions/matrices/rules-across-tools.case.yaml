# Each spelling of a rule against the same tools.
runtime: claude-code
spec: [rule.whole-tool]
observed: 2.1.358
tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write, mcp__brave-search__write_note, mcp__db2__get, mcp__db__drop, mcp__db__get, mcp__memory__create_entities]
cases:
- name: deny Bash
  settings:
    permissions: {deny: [Bash]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: []
  - tool: Read
    input: {file_path: a.txt}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: '*.txt'}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: Grep
    input: {pattern: x}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: mcp__memory__create_entities
    input: {}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: mcp__brave-search__write_note
    input: {}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
- name: deny Bash(*)
  settings:
    permissions: {deny: [Bash(*)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: []
  - tool: Read
    input: {file_path: a.txt}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: Glob
    input: {pattern: '*.txt'}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: Grep
    input: {pattern: x}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: mcp__memory__create_entities
    input: {}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
  - tool: mcp__brave-search__write_note
    input: {}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
      fired: [hook.sh]
- name: deny Edit
  settings:
    permissions: {deny: [Edit]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Read
    input: {file_path: a.txt}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: []
  - tool: Glob
    input: {pattern: '*.txt'}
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
  - tool: mcp__memory__create_entities
    input: {}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
  - tool: mcp__brave-search__write_note
    input: {}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}
      fired: [hook.sh]
- name: deny Read
  settings:
    permissions: {deny: [Read]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
  - tool: Read
    input: {file_path: a.txt}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: []
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect:
      outcome: denied
      by: rule
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: []
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect:
      outcome: denied
      by: rule
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: []
  - tool: Glob
    input: {pattern: '*.txt'}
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
  - tool: mcp__memory__create_entities
    input: {}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
  - tool: mcp__brave-search__write_note
    input: {}
    expect:
      outcome: asked
      tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}
      fired: [hook.sh]
- name: deny mcp__memory
  settings:
    permissions: {deny: [mcp__memory]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: unavailable, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: deny mcp__*
  settings:
    permissions: {deny: [mcp__*]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: unavailable, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: unavailable, fired: []}
- name: ask Read
  settings:
    permissions: {ask: [Read]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: [hook.sh]}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow mcp__memory
  settings:
    permissions: {allow: [mcp__memory]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: allowed, fired: [hook.sh]}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow mcp__*
  settings:
    permissions: {allow: [mcp__*]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: [hook.sh]}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Edit
  settings:
    permissions: {allow: [Edit]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: [hook.sh]}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: deny * across tools
  settings: {permissions: {deny: ['*']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect:
      outcome: unavailable
      tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}
  - tool: mcp__db__drop
    input: {force: true}
    expect:
      outcome: unavailable
      tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}
  - tool: mcp__db2__get
    input: {}
    expect:
      outcome: unavailable
      tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: unavailable
      tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect:
      outcome: unavailable
      tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}
  - tool: Bash
    input: {command: ls, description: list all}
    expect:
      outcome: unavailable
      tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}
  - tool: Glob
    input: {pattern: '*'}
    expect:
      outcome: unavailable
      tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}
- name: deny B* across tools
  settings: {permissions: {deny: [B*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
  - tool: mcp__db__drop
    input: {force: true}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
  - tool: mcp__db2__get
    input: {}
    expect:
      outcome: asked
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
  - tool: Bash
    input: {command: touch a}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
  - tool: Bash
    input: {command: ls, description: list all}
    expect:
      outcome: unavailable
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
  - tool: Glob
    input: {pattern: '*'}
    expect:
      outcome: allowed
      tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}
- name: deny mcp__* across tools
  settings: {permissions: {deny: [mcp__*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: unavailable}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: unavailable}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: unavailable}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny mcp__db across tools
  settings: {permissions: {deny: [mcp__db]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: unavailable}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: unavailable}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny mcp__db* across tools
  settings: {permissions: {deny: [mcp__db*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: unavailable}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: unavailable}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: unavailable}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny mcp__db__* across tools
  settings: {permissions: {deny: [mcp__db__*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: unavailable}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: unavailable}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny mcp__db__g* across tools
  settings: {permissions: {deny: [mcp__db__g*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: unavailable}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny mcp__*__get across tools
  settings: {permissions: {deny: [mcp__*__get]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: unavailable}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: unavailable}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny mcp__db__get(*) across tools
  settings: {permissions: {deny: [mcp__db__get(*)]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny mcp__db__get(table:user*) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['mcp__db__get(table:user*)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: denied, by: rule}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny mcp__db__drop(force:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['mcp__db__drop(force:true)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: denied, by: rule}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny Bash(run_in_background:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['Bash(run_in_background:true)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny Bash(description:list*) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['Bash(description:list*)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: denied, by: rule}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny Bash(command:touch*) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['Bash(command:touch*)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny Bash() across tools
  spec: [rule.syntax]
  settings: {permissions: {deny: [Bash()]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny Bash (touch a) across tools
  spec: [rule.syntax]
  settings: {permissions: {deny: [Bash (touch a)]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny bash across tools
  spec: [rule.syntax]
  settings: {permissions: {deny: [bash]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: deny Bash(touch a across tools
  spec: [rule.syntax]
  settings: {permissions: {deny: [Bash(touch a]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask * across tools
  settings: {permissions: {ask: ['*']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: asked}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: asked}}
- name: ask B* across tools
  settings: {permissions: {ask: [B*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: asked}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask mcp__* across tools
  settings: {permissions: {ask: [mcp__*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask mcp__db across tools
  settings: {permissions: {ask: [mcp__db]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask mcp__db* across tools
  settings: {permissions: {ask: [mcp__db*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask mcp__db__* across tools
  settings: {permissions: {ask: [mcp__db__*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask mcp__db__g* across tools
  settings: {permissions: {ask: [mcp__db__g*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask mcp__*__get across tools
  settings: {permissions: {ask: [mcp__*__get]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask mcp__db__get(*) across tools
  settings: {permissions: {ask: [mcp__db__get(*)]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask mcp__db__get(table:user*) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['mcp__db__get(table:user*)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask mcp__db__drop(force:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['mcp__db__drop(force:true)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask Bash(run_in_background:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['Bash(run_in_background:true)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask Bash(description:list*) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['Bash(description:list*)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: asked}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask Bash(command:touch*) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['Bash(command:touch*)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask Bash() across tools
  spec: [rule.syntax]
  settings: {permissions: {ask: [Bash()]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask Bash (touch a) across tools
  spec: [rule.syntax]
  settings: {permissions: {ask: [Bash (touch a)]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask bash across tools
  spec: [rule.syntax]
  settings: {permissions: {ask: [bash]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: ask Bash(touch a across tools
  spec: [rule.syntax]
  settings: {permissions: {ask: [Bash(touch a]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow * across tools
  settings: {permissions: {allow: ['*']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow B* across tools
  settings: {permissions: {allow: [B*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow mcp__* across tools
  settings: {permissions: {allow: [mcp__*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow mcp__db across tools
  settings: {permissions: {allow: [mcp__db]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: allowed}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: allowed}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow mcp__db* across tools
  settings: {permissions: {allow: [mcp__db*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow mcp__db__* across tools
  settings: {permissions: {allow: [mcp__db__*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: allowed}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: allowed}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow mcp__db__g* across tools
  settings: {permissions: {allow: [mcp__db__g*]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: allowed}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow mcp__*__get across tools
  settings: {permissions: {allow: [mcp__*__get]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow mcp__db__get(*) across tools
  settings: {permissions: {allow: [mcp__db__get(*)]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow mcp__db__get(table:user*) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['mcp__db__get(table:user*)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow mcp__db__drop(force:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['mcp__db__drop(force:true)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow Bash(run_in_background:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['Bash(run_in_background:true)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow Bash(description:list*) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['Bash(description:list*)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow Bash(command:touch*) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['Bash(command:touch*)']}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow Bash() across tools
  spec: [rule.syntax]
  settings: {permissions: {allow: [Bash()]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow Bash (touch a) across tools
  spec: [rule.syntax]
  settings: {permissions: {allow: [Bash (touch a)]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow bash across tools
  spec: [rule.syntax]
  settings: {permissions: {allow: [bash]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
- name: allow Bash(touch a across tools
  spec: [rule.syntax]
  settings: {permissions: {allow: [Bash(touch a]}}
  steps:
  - {tool: mcp__db__get, input: {id: '7', table: users}, expect: {outcome: asked}}
  - {tool: mcp__db__drop, input: {force: true}, expect: {outcome: asked}}
  - {tool: mcp__db2__get, input: {}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: list all}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: allowed}}
