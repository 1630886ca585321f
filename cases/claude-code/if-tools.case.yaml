# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: if "Bash"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash}]}]}}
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
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Bash(*)"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(*)}]}]}}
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
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Read"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Edit"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Edit}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "bash(ls *)"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: bash(ls *)}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Bash(ls *)|Read"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *)|Read}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Bash(ls *) || Bash(pwd)"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *) || Bash(pwd)}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Bash(ls *"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if ""
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: ''}]}]}}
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
- name: if "*"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: '*'}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "mcp__memory"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: mcp__memory}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "mcp__memory__*"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: mcp__memory__*}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Grep(x)"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Grep(x)}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: []}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Glob(*.txt)"
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Glob(*.txt)}]}]}}
  files:
    hook.sh: |
      exit 0
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: new.txt, content: x}
    expect: {outcome: asked, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: asked, fired: []}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x}
    expect: {outcome: allowed, fired: []}
  - tool: mcp__memory__create_entities
    input: {}
    expect: {outcome: asked, fired: []}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if WebFetch(domain:example.test)
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'WebFetch(domain:example.test)'}]}]}}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: WebFetch
    input: {url: 'https://example.test/a', prompt: summarise}
    expect: {outcome: asked, fired: []}
  - tool: WebFetch
    input: {url: 'https://API.example.test/', prompt: summarise}
    expect: {outcome: asked, fired: []}
  - tool: WebFetch
    input: {url: 'https://example.test.evil.test/', prompt: summarise}
    expect: {outcome: asked, fired: []}
  - tool: WebFetch
    input: {url: 'https://other.test/example.test', prompt: summarise}
    expect: {outcome: asked, fired: []}
- name: if WebFetch(domain:*.example.test)
  spec: [if.tool]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'WebFetch(domain:*.example.test)'}]}]}}
  files:
    hook.sh: |
      exit 2
  steps:
  - tool: WebFetch
    input: {url: 'https://example.test/a', prompt: summarise}
    expect: {outcome: asked, fired: []}
  - tool: WebFetch
    input: {url: 'https://API.example.test/', prompt: summarise}
    expect: {outcome: asked, fired: []}
  - tool: WebFetch
    input: {url: 'https://example.test.evil.test/', prompt: summarise}
    expect: {outcome: asked, fired: []}
  - tool: WebFetch
    input: {url: 'https://other.test/example.test', prompt: summarise}
    expect: {outcome: asked, fired: []}
