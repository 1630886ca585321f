# Tool names and specifiers in an `if` filter.
runtime: claude-code
spec: [if.tool]
observed: 2.1.358
files:
  hook.sh: |
    exit 0
tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write, mcp__brave-search__write_note, mcp__memory__create_entities]
cases:
- name: if "Bash"
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash}]}]}}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Bash(*)"
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(*)}]}]}}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Read"
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Read}]}]}}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Edit"
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Edit}]}]}}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "bash(ls *)"
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: bash(ls *)}]}]}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Bash(ls *)|Read"
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *)|Read}]}]}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Bash(ls *) || Bash(pwd)"
  settings:
    hooks:
      PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *) || Bash(pwd)}]}]
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Bash(ls *"
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(ls *}]}]}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if ""
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: ''}]}]}}
  files:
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
- name: if "*"
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: '*'}]}]}}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "mcp__memory"
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: mcp__memory}]}]}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "mcp__memory__*"
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: mcp__memory__*}]}]}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Grep(x)"
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Grep(x)}]}]}}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if "Glob(*.txt)"
  settings:
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Glob(*.txt)}]}]}
  files:
    a.txt: x
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: if WebFetch(domain:example.test)
  settings:
    hooks:
      PreToolUse:
      - {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'WebFetch(domain:example.test)'}]}
  files:
    hook.sh: |
      exit 2
  steps:
  - {tool: WebFetch, input: {url: 'https://example.test/a', prompt: summarise}, expect: {outcome: asked, fired: []}}
  - {tool: WebFetch, input: {url: 'https://API.example.test/', prompt: summarise}, expect: {outcome: asked, fired: []}}
  - tool: WebFetch
    input: {url: 'https://example.test.evil.test/', prompt: summarise}
    expect: {outcome: asked, fired: []}
  - tool: WebFetch
    input: {url: 'https://other.test/example.test', prompt: summarise}
    expect: {outcome: asked, fired: []}
- name: if WebFetch(domain:*.example.test)
  settings:
    hooks:
      PreToolUse:
      - {hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'WebFetch(domain:*.example.test)'}]}
  files:
    hook.sh: |
      exit 2
  steps:
  - {tool: WebFetch, input: {url: 'https://example.test/a', prompt: summarise}, expect: {outcome: asked, fired: []}}
  - {tool: WebFetch, input: {url: 'https://API.example.test/', prompt: summarise}, expect: {outcome: asked, fired: []}}
  - tool: WebFetch
    input: {url: 'https://example.test.evil.test/', prompt: summarise}
    expect: {outcome: asked, fired: []}
  - tool: WebFetch
    input: {url: 'https://other.test/example.test', prompt: summarise}
    expect: {outcome: asked, fired: []}
