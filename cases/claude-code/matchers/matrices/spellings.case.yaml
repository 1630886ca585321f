# Each spelling of a matcher against the same tools.
runtime: claude-code
observed: 2.1.358
files:
  hook.sh: |
    exit 0
  a.txt: x
tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write, mcp__brave-search__write_note, mcp__memory__create_entities]
cases:
- name: matcher ""
  spec: [matcher.everything]
  settings: {hooks: {PreToolUse: [{matcher: '', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: matcher "*"
  spec: [matcher.everything]
  settings: {hooks: {PreToolUse: [{matcher: '*', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: matcher ".*"
  spec: [matcher.regex]
  settings: {hooks: {PreToolUse: [{matcher: .*, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: matcher "Bash"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "bash"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "Bas"
  spec: [matcher.exact]
  settings: {hooks: {PreToolUse: [{matcher: Bas, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
- name: matcher "Edit|Write"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: Edit|Write, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: matcher "Edit, Write"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: 'Edit, Write', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: matcher "Edit | Write"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: Edit | Write, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: matcher "Edit Write"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: Edit Write, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher " Bash "
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: ' Bash ', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "Bash|"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: Bash|, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "^Bash$"
  spec: [matcher.regex]
  settings:
    hooks: {PreToolUse: [{matcher: ^Bash$, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "ash$"
  spec: [matcher.regex]
  settings:
    hooks: {PreToolUse: [{matcher: ash$, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "Ed.*"
  spec: [matcher.regex]
  settings:
    hooks: {PreToolUse: [{matcher: Ed.*, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "Bash*"
  spec: [matcher.regex]
  settings:
    hooks: {PreToolUse: [{matcher: Bash*, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "Bash(ls *)"
  spec: [matcher.no-arguments]
  settings:
    hooks: {PreToolUse: [{matcher: Bash(ls *), hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "Bash(ls:*)"
  spec: [matcher.no-arguments]
  settings:
    hooks: {PreToolUse: [{matcher: 'Bash(ls:*)', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "mcp__memory"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: mcp__memory, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "mcp__memory__"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: mcp__memory__, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "mcp__memory__.*"
  spec: [matcher.regex]
  settings:
    hooks:
      PreToolUse: [{matcher: mcp__memory__.*, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: [hook.sh]}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: matcher "mcp__memory__*"
  spec: [matcher.regex]
  settings:
    hooks:
      PreToolUse: [{matcher: mcp__memory__*, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: [hook.sh]}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: matcher "mcp__*"
  spec: [matcher.regex]
  settings:
    hooks: {PreToolUse: [{matcher: mcp__*, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: [hook.sh]}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: matcher "mcp__brave-search"
  spec: [matcher.exact]
  settings:
    hooks:
      PreToolUse: [{matcher: mcp__brave-search, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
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
- name: matcher "mcp__.*__write.*"
  spec: [matcher.regex]
  settings:
    hooks:
      PreToolUse: [{matcher: mcp__.*__write.*, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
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
    expect: {outcome: asked, fired: [hook.sh]}
- name: matcher "Read|mcp__memory"
  spec: [matcher.exact]
  settings:
    hooks:
      PreToolUse: [{matcher: Read|mcp__memory, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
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
- name: matcher "Read|mcp__mem.ry"
  spec: [matcher.regex]
  settings:
    hooks:
      PreToolUse: [{matcher: Read|mcp__mem.ry, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: []}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: [hook.sh]}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: matcher "Edit,Wr.te"
  spec: [matcher.regex]
  settings:
    hooks: {PreToolUse: [{matcher: 'Edit,Wr.te', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "^(?!Bash).*"
  spec: [matcher.regex]
  settings:
    hooks: {PreToolUse: [{matcher: '^(?!Bash).*', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: [hook.sh]}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: [hook.sh]}
- name: matcher "(?i)bash"
  spec: [matcher.invalid-regex]
  settings:
    hooks: {PreToolUse: [{matcher: '(?i)bash', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "*Edit"
  spec: [matcher.invalid-regex]
  settings:
    hooks: {PreToolUse: [{matcher: '*Edit', hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "Write("
  spec: [matcher.invalid-regex]
  settings:
    hooks: {PreToolUse: [{matcher: Write(, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: matcher "G(lob|rep)"
  spec: [matcher.regex]
  settings:
    hooks: {PreToolUse: [{matcher: G(lob|rep), hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: y}, expect: {outcome: asked, fired: []}}
  - {tool: Glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: mcp__memory__create_entities, input: {}, expect: {outcome: asked, fired: []}}
  - tool: mcp__brave-search__write_note
    input: {}
    expect: {outcome: asked, fired: []}
- name: matcher "MultiEdit"
  spec: [matcher.exact]
  settings:
    hooks: {PreToolUse: [{matcher: MultiEdit, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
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
- name: no matcher
  spec: [matcher.everything]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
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
