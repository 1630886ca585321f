# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: deny WebFetch(domain:example.test)
  spec: [rule.domain]
  settings: {permissions: {deny: ['WebFetch(domain:example.test)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.test/a', prompt: summarise}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://API.example.test/', prompt: summarise}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.test.evil.test/', prompt: summarise}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://other.test/example.test', prompt: summarise}
    expect: {outcome: asked}
- name: deny WebFetch(domain:*.example.test)
  spec: [rule.domain]
  settings: {permissions: {deny: ['WebFetch(domain:*.example.test)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.test/a', prompt: summarise}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://API.example.test/', prompt: summarise}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://example.test.evil.test/', prompt: summarise}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://other.test/example.test', prompt: summarise}
    expect: {outcome: asked}
- name: deny Bash
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [Bash]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
- name: deny Bash(*)
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [Bash(*)]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: unavailable, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}, fired: [hook.sh]}
- name: deny Edit
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [Edit]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Edit]}, fired: [hook.sh]}
- name: deny Read
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [Read]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: unavailable, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: denied, by: rule, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: denied, by: rule, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, tools: {contains: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, WebFetch, WebSearch, Write], lacks: [Read]}, fired: [hook.sh]}
- name: deny mcp__memory
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [mcp__memory]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: deny mcp__*
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [mcp__*]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: unavailable, fired: []}
- name: ask Read
  spec: [rule.whole-tool]
  settings: {permissions: {ask: [Read]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow mcp__memory
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [mcp__memory]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow mcp__*
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [mcp__*]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: allow Edit
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [Edit]}, hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: deny by input parameter
  spec: [rule.parameter]
  settings: {permissions: {deny: ['Bash(description:wipe*)']}}
  steps:
  - tool: Bash
    input: {command: ls, description: wipe all}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls, description: list}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
