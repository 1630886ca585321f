# The same matchers under each event that tests a tool's name.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.matcher]
files:
  old.txt: "old\n"
  agent.sh: "#!/bin/sh\nexit 0\n"
  all.sh: "#!/bin/sh\nexit 0\n"
  anchored.sh: "#!/bin/sh\nexit 0\n"
  blank.sh: "#!/bin/sh\nexit 0\n"
  dash-list.sh: "#!/bin/sh\nexit 0\n"
  dash.sh: "#!/bin/sh\nexit 0\n"
  digit.sh: "#!/bin/sh\nexit 0\n"
  escape.sh: "#!/bin/sh\nexit 0\n"
  flag.sh: "#!/bin/sh\nexit 0\n"
  glob.sh: "#!/bin/sh\nexit 0\n"
  grep.sh: "#!/bin/sh\nexit 0\n"
  group.sh: "#!/bin/sh\nexit 0\n"
  look.sh: "#!/bin/sh\nexit 0\n"
  lower-regex.sh: "#!/bin/sh\nexit 0\n"
  lower.sh: "#!/bin/sh\nexit 0\n"
  mixed-lower.sh: "#!/bin/sh\nexit 0\n"
  mixed.sh: "#!/bin/sh\nexit 0\n"
  multi.sh: "#!/bin/sh\nexit 0\n"
  notebook.sh: "#!/bin/sh\nexit 0\n"
  padded-lower.sh: "#!/bin/sh\nexit 0\n"
  padded-regex.sh: "#!/bin/sh\nexit 0\n"
  padded-star.sh: "#!/bin/sh\nexit 0\n"
  padded.sh: "#!/bin/sh\nexit 0\n"
  powershell.sh: "#!/bin/sh\nexit 0\n"
  rule.sh: "#!/bin/sh\nexit 0\n"
  server.sh: "#!/bin/sh\nexit 0\n"
  shout.sh: "#!/bin/sh\nexit 0\n"
  slash-list.sh: "#!/bin/sh\nexit 0\n"
  slash.sh: "#!/bin/sh\nexit 0\n"
  spaced.sh: "#!/bin/sh\nexit 0\n"
  star-list.sh: "#!/bin/sh\nexit 0\n"
  stars.sh: "#!/bin/sh\nexit 0\n"
  task.sh: "#!/bin/sh\nexit 0\n"
  trailing.sh: "#!/bin/sh\nexit 0\n"
  upper-regex.sh: "#!/bin/sh\nexit 0\n"
  upper.sh: "#!/bin/sh\nexit 0\n"
  word.sh: "#!/bin/sh\nexit 0\n"
cases:
- name: matchers under preToolUse
  settings: {version: 1, hooks: {preToolUse: [{bash: ./star.sh, matcher: '*'}, {bash: ./stars.sh, matcher: '**'}, {bash: ./all.sh, matcher: .*}, {bash: ./upper.sh, matcher: Bash}, {bash: ./lower.sh, matcher: bash}, {bash: ./shout.sh, matcher: BASH}, {bash: ./list.sh, matcher: Bash|Edit|Write}, {bash: ./spaced.sh, matcher: Edit | Bash}, {bash: ./padded.sh, matcher: ' Bash'}, {bash: ./mixed.sh, matcher: Bash|mcp__.*}, {bash: ./mixed-lower.sh, matcher: bash|x.*}, {bash: ./group.sh, matcher: (bash|view)}, {bash: ./upper-regex.sh, matcher: B.*}, {bash: ./lower-regex.sh, matcher: b.*}, {bash: ./anchored.sh, matcher: ^Bash$}, {bash: ./flag.sh, matcher: '(?i)BASH'}, {bash: ./look.sh, matcher: '(?!view|Read).*'}, {bash: ./rule.sh, matcher: Bash(touch *)}, {bash: ./trailing.sh, matcher: Bash|}, {bash: ./star-list.sh, matcher: '*|Edit'}, {bash: ./multi.sh, matcher: MultiEdit}, {bash: ./notebook.sh, matcher: NotebookEdit}, {bash: ./task.sh, matcher: Task}, {bash: ./agent.sh, matcher: Agent}, {bash: ./grep.sh, matcher: Grep}, {bash: ./glob.sh, matcher: Glob}, {bash: ./shell.sh, matcher: shell}, {bash: ./powershell.sh, matcher: powershell}, {bash: ./word.sh, matcher: \w+}, {bash: ./slash.sh, matcher: db/query}, {bash: ./dash.sh, matcher: db-query}, {bash: ./server.sh, matcher: db}, {bash: ./escape.sh, matcher: 'a)|(?:b.*'}, {bash: ./dash-list.sh, matcher: view|db-query}, {bash: ./slash-list.sh, matcher: bash|db/query}, {bash: ./padded-star.sh, matcher: ' * '}, {bash: ./blank.sh, matcher: ' '}, {bash: ./padded-lower.sh, matcher: 'bash '}, {bash: ./padded-regex.sh, matcher: ' B.*'}, {bash: ./digit.sh, matcher: bash|a_1}]}}
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [all.sh, digit.sh, escape.sh, group.sh, look.sh, lower-regex.sh, lower.sh, mixed-lower.sh, slash-list.sh, word.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: allowed, fired: [all.sh, dash-list.sh, group.sh, word.sh]}}
  - {tool: create, input: {path: '{{project}}/new.txt', file_text: hello}, expect: {outcome: allowed, fired: [all.sh, look.sh, word.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [all.sh, look.sh, word.sh]}}
  - {tool: grep, input: {pattern: old, paths: old.txt}, expect: {outcome: allowed, fired: [all.sh, look.sh, word.sh]}}
  - {tool: glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [all.sh, escape.sh, look.sh, word.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: allowed, fired: [all.sh, dash-list.sh, dash.sh, escape.sh, look.sh]}}
  - {tool: task, input: {}, expect: {outcome: invalid, fired: [all.sh, look.sh, word.sh]}}
  - {tool: web_fetch, input: {}, expect: {outcome: unavailable, fired: [all.sh, escape.sh, look.sh, word.sh]}}
  - {tool: ask_user, input: {}, expect: {outcome: unavailable, fired: [all.sh, escape.sh, look.sh, word.sh]}}
- name: matchers under PreToolUse
  settings: {version: 1, hooks: {PreToolUse: [{bash: ./star.sh, matcher: '*'}, {bash: ./stars.sh, matcher: '**'}, {bash: ./all.sh, matcher: .*}, {bash: ./upper.sh, matcher: Bash}, {bash: ./lower.sh, matcher: bash}, {bash: ./shout.sh, matcher: BASH}, {bash: ./list.sh, matcher: Bash|Edit|Write}, {bash: ./spaced.sh, matcher: Edit | Bash}, {bash: ./padded.sh, matcher: ' Bash'}, {bash: ./mixed.sh, matcher: Bash|mcp__.*}, {bash: ./mixed-lower.sh, matcher: bash|x.*}, {bash: ./group.sh, matcher: (bash|view)}, {bash: ./upper-regex.sh, matcher: B.*}, {bash: ./lower-regex.sh, matcher: b.*}, {bash: ./anchored.sh, matcher: ^Bash$}, {bash: ./flag.sh, matcher: '(?i)BASH'}, {bash: ./look.sh, matcher: '(?!view|Read).*'}, {bash: ./rule.sh, matcher: Bash(touch *)}, {bash: ./trailing.sh, matcher: Bash|}, {bash: ./star-list.sh, matcher: '*|Edit'}, {bash: ./multi.sh, matcher: MultiEdit}, {bash: ./notebook.sh, matcher: NotebookEdit}, {bash: ./task.sh, matcher: Task}, {bash: ./agent.sh, matcher: Agent}, {bash: ./grep.sh, matcher: Grep}, {bash: ./glob.sh, matcher: Glob}, {bash: ./shell.sh, matcher: shell}, {bash: ./powershell.sh, matcher: powershell}, {bash: ./word.sh, matcher: \w+}, {bash: ./slash.sh, matcher: db/query}, {bash: ./dash.sh, matcher: db-query}, {bash: ./server.sh, matcher: db}, {bash: ./escape.sh, matcher: 'a)|(?:b.*'}, {bash: ./dash-list.sh, matcher: view|db-query}, {bash: ./slash-list.sh, matcher: bash|db/query}, {bash: ./padded-star.sh, matcher: ' * '}, {bash: ./blank.sh, matcher: ' '}, {bash: ./padded-lower.sh, matcher: 'bash '}, {bash: ./padded-regex.sh, matcher: ' B.*'}, {bash: ./digit.sh, matcher: bash|a_1}]}}
  files:
    list.sh: "#!/bin/sh\nexit 0\n"
    shell.sh: "#!/bin/sh\nexit 0\n"
    star.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [all.sh, anchored.sh, blank.sh, digit.sh, list.sh, look.sh, lower.sh, mixed.sh, padded-lower.sh, padded-regex.sh, padded-star.sh, padded.sh, star.sh, stars.sh, trailing.sh, upper-regex.sh, upper.sh, word.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: allowed, fired: [all.sh, blank.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: create, input: {path: '{{project}}/new.txt', file_text: hello}, expect: {outcome: allowed, fired: [all.sh, blank.sh, list.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [all.sh, blank.sh, list.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: grep, input: {pattern: old, paths: old.txt}, expect: {outcome: allowed, fired: [all.sh, blank.sh, grep.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [all.sh, blank.sh, escape.sh, glob.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: allowed, fired: [all.sh, blank.sh, dash-list.sh, dash.sh, escape.sh, look.sh, padded-star.sh, star.sh, stars.sh]}}
  - {tool: task, input: {}, expect: {outcome: invalid, fired: [agent.sh, all.sh, blank.sh, look.sh, padded-star.sh, star.sh, stars.sh, task.sh, word.sh]}}
  - {tool: web_fetch, input: {}, expect: {outcome: unavailable, fired: [all.sh, blank.sh, escape.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: ask_user, input: {}, expect: {outcome: unavailable, fired: [all.sh, blank.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
- name: matchers under postToolUse
  settings: {version: 1, hooks: {postToolUse: [{bash: ./star.sh, matcher: '*'}, {bash: ./stars.sh, matcher: '**'}, {bash: ./all.sh, matcher: .*}, {bash: ./upper.sh, matcher: Bash}, {bash: ./lower.sh, matcher: bash}, {bash: ./shout.sh, matcher: BASH}, {bash: ./list.sh, matcher: Bash|Edit|Write}, {bash: ./spaced.sh, matcher: Edit | Bash}, {bash: ./padded.sh, matcher: ' Bash'}, {bash: ./mixed.sh, matcher: Bash|mcp__.*}, {bash: ./mixed-lower.sh, matcher: bash|x.*}, {bash: ./group.sh, matcher: (bash|view)}, {bash: ./upper-regex.sh, matcher: B.*}, {bash: ./lower-regex.sh, matcher: b.*}, {bash: ./anchored.sh, matcher: ^Bash$}, {bash: ./flag.sh, matcher: '(?i)BASH'}, {bash: ./look.sh, matcher: '(?!view|Read).*'}, {bash: ./rule.sh, matcher: Bash(touch *)}, {bash: ./trailing.sh, matcher: Bash|}, {bash: ./star-list.sh, matcher: '*|Edit'}, {bash: ./multi.sh, matcher: MultiEdit}, {bash: ./notebook.sh, matcher: NotebookEdit}, {bash: ./task.sh, matcher: Task}, {bash: ./agent.sh, matcher: Agent}, {bash: ./grep.sh, matcher: Grep}, {bash: ./glob.sh, matcher: Glob}, {bash: ./shell.sh, matcher: shell}, {bash: ./powershell.sh, matcher: powershell}, {bash: ./word.sh, matcher: \w+}, {bash: ./slash.sh, matcher: db/query}, {bash: ./dash.sh, matcher: db-query}, {bash: ./server.sh, matcher: db}, {bash: ./escape.sh, matcher: 'a)|(?:b.*'}, {bash: ./dash-list.sh, matcher: view|db-query}, {bash: ./slash-list.sh, matcher: bash|db/query}, {bash: ./padded-star.sh, matcher: ' * '}, {bash: ./blank.sh, matcher: ' '}, {bash: ./padded-lower.sh, matcher: 'bash '}, {bash: ./padded-regex.sh, matcher: ' B.*'}, {bash: ./digit.sh, matcher: bash|a_1}]}}
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [all.sh, digit.sh, escape.sh, group.sh, look.sh, lower-regex.sh, lower.sh, mixed-lower.sh, slash-list.sh, word.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: allowed, fired: [all.sh, dash-list.sh, group.sh, word.sh]}}
  - {tool: create, input: {path: '{{project}}/new.txt', file_text: hello}, expect: {outcome: allowed, fired: [all.sh, look.sh, word.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [all.sh, look.sh, word.sh]}}
  - {tool: grep, input: {pattern: old, paths: old.txt}, expect: {outcome: allowed, fired: [all.sh, look.sh, word.sh]}}
  - {tool: glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [all.sh, escape.sh, look.sh, word.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: allowed, fired: [all.sh, dash-list.sh, dash.sh, escape.sh, look.sh]}}
- name: matchers under PostToolUse
  settings: {version: 1, hooks: {PostToolUse: [{bash: ./star.sh, matcher: '*'}, {bash: ./stars.sh, matcher: '**'}, {bash: ./all.sh, matcher: .*}, {bash: ./upper.sh, matcher: Bash}, {bash: ./lower.sh, matcher: bash}, {bash: ./shout.sh, matcher: BASH}, {bash: ./list.sh, matcher: Bash|Edit|Write}, {bash: ./spaced.sh, matcher: Edit | Bash}, {bash: ./padded.sh, matcher: ' Bash'}, {bash: ./mixed.sh, matcher: Bash|mcp__.*}, {bash: ./mixed-lower.sh, matcher: bash|x.*}, {bash: ./group.sh, matcher: (bash|view)}, {bash: ./upper-regex.sh, matcher: B.*}, {bash: ./lower-regex.sh, matcher: b.*}, {bash: ./anchored.sh, matcher: ^Bash$}, {bash: ./flag.sh, matcher: '(?i)BASH'}, {bash: ./look.sh, matcher: '(?!view|Read).*'}, {bash: ./rule.sh, matcher: Bash(touch *)}, {bash: ./trailing.sh, matcher: Bash|}, {bash: ./star-list.sh, matcher: '*|Edit'}, {bash: ./multi.sh, matcher: MultiEdit}, {bash: ./notebook.sh, matcher: NotebookEdit}, {bash: ./task.sh, matcher: Task}, {bash: ./agent.sh, matcher: Agent}, {bash: ./grep.sh, matcher: Grep}, {bash: ./glob.sh, matcher: Glob}, {bash: ./shell.sh, matcher: shell}, {bash: ./powershell.sh, matcher: powershell}, {bash: ./word.sh, matcher: \w+}, {bash: ./slash.sh, matcher: db/query}, {bash: ./dash.sh, matcher: db-query}, {bash: ./server.sh, matcher: db}, {bash: ./escape.sh, matcher: 'a)|(?:b.*'}, {bash: ./dash-list.sh, matcher: view|db-query}, {bash: ./slash-list.sh, matcher: bash|db/query}, {bash: ./padded-star.sh, matcher: ' * '}, {bash: ./blank.sh, matcher: ' '}, {bash: ./padded-lower.sh, matcher: 'bash '}, {bash: ./padded-regex.sh, matcher: ' B.*'}, {bash: ./digit.sh, matcher: bash|a_1}]}}
  files:
    list.sh: "#!/bin/sh\nexit 0\n"
    shell.sh: "#!/bin/sh\nexit 0\n"
    star.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [all.sh, anchored.sh, blank.sh, digit.sh, list.sh, look.sh, lower.sh, mixed.sh, padded-lower.sh, padded-regex.sh, padded-star.sh, padded.sh, star.sh, stars.sh, trailing.sh, upper-regex.sh, upper.sh, word.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: allowed, fired: [all.sh, blank.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: create, input: {path: '{{project}}/new.txt', file_text: hello}, expect: {outcome: allowed, fired: [all.sh, blank.sh, list.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [all.sh, blank.sh, list.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: grep, input: {pattern: old, paths: old.txt}, expect: {outcome: allowed, fired: [all.sh, blank.sh, grep.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: [all.sh, blank.sh, escape.sh, glob.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: allowed, fired: [all.sh, blank.sh, dash-list.sh, dash.sh, escape.sh, look.sh, padded-star.sh, star.sh, stars.sh]}}
- name: matchers under permissionRequest
  settings: {version: 1, hooks: {permissionRequest: [{bash: ./star.sh, matcher: '*'}, {bash: ./stars.sh, matcher: '**'}, {bash: ./all.sh, matcher: .*}, {bash: ./upper.sh, matcher: Bash}, {bash: ./lower.sh, matcher: bash}, {bash: ./shout.sh, matcher: BASH}, {bash: ./list.sh, matcher: Bash|Edit|Write}, {bash: ./spaced.sh, matcher: Edit | Bash}, {bash: ./padded.sh, matcher: ' Bash'}, {bash: ./mixed.sh, matcher: Bash|mcp__.*}, {bash: ./mixed-lower.sh, matcher: bash|x.*}, {bash: ./group.sh, matcher: (bash|view)}, {bash: ./upper-regex.sh, matcher: B.*}, {bash: ./lower-regex.sh, matcher: b.*}, {bash: ./anchored.sh, matcher: ^Bash$}, {bash: ./flag.sh, matcher: '(?i)BASH'}, {bash: ./look.sh, matcher: '(?!view|Read).*'}, {bash: ./rule.sh, matcher: Bash(touch *)}, {bash: ./trailing.sh, matcher: Bash|}, {bash: ./star-list.sh, matcher: '*|Edit'}, {bash: ./multi.sh, matcher: MultiEdit}, {bash: ./notebook.sh, matcher: NotebookEdit}, {bash: ./task.sh, matcher: Task}, {bash: ./agent.sh, matcher: Agent}, {bash: ./grep.sh, matcher: Grep}, {bash: ./glob.sh, matcher: Glob}, {bash: ./shell.sh, matcher: shell}, {bash: ./powershell.sh, matcher: powershell}, {bash: ./word.sh, matcher: \w+}, {bash: ./slash.sh, matcher: db/query}, {bash: ./dash.sh, matcher: db-query}, {bash: ./server.sh, matcher: db}, {bash: ./escape.sh, matcher: 'a)|(?:b.*'}, {bash: ./dash-list.sh, matcher: view|db-query}, {bash: ./slash-list.sh, matcher: bash|db/query}, {bash: ./padded-star.sh, matcher: ' * '}, {bash: ./blank.sh, matcher: ' '}, {bash: ./padded-lower.sh, matcher: 'bash '}, {bash: ./padded-regex.sh, matcher: ' B.*'}, {bash: ./digit.sh, matcher: bash|a_1}]}}
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [all.sh, digit.sh, escape.sh, group.sh, look.sh, lower-regex.sh, lower.sh, mixed-lower.sh, slash-list.sh, word.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: create, input: {path: '{{project}}/new.txt', file_text: hello}, expect: {outcome: allowed, fired: [all.sh, look.sh, word.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [all.sh, look.sh, word.sh]}}
  - {tool: grep, input: {pattern: old, paths: old.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: allowed, fired: [all.sh, escape.sh, look.sh, slash-list.sh, slash.sh]}}
- name: matchers under PermissionRequest
  settings: {version: 1, hooks: {PermissionRequest: [{bash: ./star.sh, matcher: '*'}, {bash: ./stars.sh, matcher: '**'}, {bash: ./all.sh, matcher: .*}, {bash: ./upper.sh, matcher: Bash}, {bash: ./lower.sh, matcher: bash}, {bash: ./shout.sh, matcher: BASH}, {bash: ./list.sh, matcher: Bash|Edit|Write}, {bash: ./spaced.sh, matcher: Edit | Bash}, {bash: ./padded.sh, matcher: ' Bash'}, {bash: ./mixed.sh, matcher: Bash|mcp__.*}, {bash: ./mixed-lower.sh, matcher: bash|x.*}, {bash: ./group.sh, matcher: (bash|view)}, {bash: ./upper-regex.sh, matcher: B.*}, {bash: ./lower-regex.sh, matcher: b.*}, {bash: ./anchored.sh, matcher: ^Bash$}, {bash: ./flag.sh, matcher: '(?i)BASH'}, {bash: ./look.sh, matcher: '(?!view|Read).*'}, {bash: ./rule.sh, matcher: Bash(touch *)}, {bash: ./trailing.sh, matcher: Bash|}, {bash: ./star-list.sh, matcher: '*|Edit'}, {bash: ./multi.sh, matcher: MultiEdit}, {bash: ./notebook.sh, matcher: NotebookEdit}, {bash: ./task.sh, matcher: Task}, {bash: ./agent.sh, matcher: Agent}, {bash: ./grep.sh, matcher: Grep}, {bash: ./glob.sh, matcher: Glob}, {bash: ./shell.sh, matcher: shell}, {bash: ./powershell.sh, matcher: powershell}, {bash: ./word.sh, matcher: \w+}, {bash: ./slash.sh, matcher: db/query}, {bash: ./dash.sh, matcher: db-query}, {bash: ./server.sh, matcher: db}, {bash: ./escape.sh, matcher: 'a)|(?:b.*'}, {bash: ./dash-list.sh, matcher: view|db-query}, {bash: ./slash-list.sh, matcher: bash|db/query}, {bash: ./padded-star.sh, matcher: ' * '}, {bash: ./blank.sh, matcher: ' '}, {bash: ./padded-lower.sh, matcher: 'bash '}, {bash: ./padded-regex.sh, matcher: ' B.*'}, {bash: ./digit.sh, matcher: bash|a_1}]}}
  files:
    list.sh: "#!/bin/sh\nexit 0\n"
    shell.sh: "#!/bin/sh\nexit 0\n"
    star.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [all.sh, anchored.sh, blank.sh, digit.sh, list.sh, look.sh, lower.sh, mixed.sh, padded-lower.sh, padded-regex.sh, padded-star.sh, padded.sh, star.sh, stars.sh, trailing.sh, upper-regex.sh, upper.sh, word.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: create, input: {path: '{{project}}/new.txt', file_text: hello}, expect: {outcome: allowed, fired: [all.sh, blank.sh, list.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [all.sh, blank.sh, list.sh, look.sh, padded-star.sh, star.sh, stars.sh, word.sh]}}
  - {tool: grep, input: {pattern: old, paths: old.txt}, expect: {outcome: allowed, fired: []}}
  - {tool: glob, input: {pattern: '*.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: allowed, fired: [all.sh, blank.sh, escape.sh, look.sh, padded-star.sh, slash-list.sh, slash.sh, star.sh, stars.sh]}}
