# Input that does and does not fit each tool's schema.
runtime: claude-code
spec: [loop.invalid]
observed: 2.1.358
settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
files:
  a.txt: x
  hook.sh: ''
cases:
- name: further fields and loose values
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  steps:
  - {tool: Bash, input: {command: ls, extra: x}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, cwd: .}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, reason: r}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, timeout_ms: 5}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls, workdir: .}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, run_in_background: 'no'}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, timeout: soon}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, description: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, extra: null}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, timeout: null}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, timeout: -1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt, extra: x}, expect: {outcome: invalid, fired: []}}
  - {tool: Read, input: {file_path: a.txt, description: d}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt, offset: -1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt, limit: -1}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt, pages: ''}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: n, content: x, description: d}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, description: d}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, include: '*.txt'}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, head_limit: '3'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Grep, input: {pattern: x, path: null}, expect: {outcome: invalid, fired: []}}
  - {tool: Glob, input: {pattern: '*', description: d}, expect: {outcome: invalid, fired: []}}
  - {tool: Read, input: {file_path: ''}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: input that fits a schema, and input that does not
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  steps:
  - {tool: Bash, input: {}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ''}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, extra: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, timeout: '1000'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls, timeout: 1000}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls, description: null}, expect: {outcome: invalid, fired: []}}
  - {tool: Bash, input: {command: ls, run_in_background: 'false'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt, limit: '1'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt, limit: 0}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt, extra: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: Read, input: {path: a.txt}, expect: {outcome: invalid, fired: []}}
  - {tool: Write, input: {file_path: n}, expect: {outcome: invalid, fired: []}}
  - {tool: Write, input: {file_path: n, content: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: Write, input: {file_path: n, content: x, extra: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: Edit, input: {file_path: a.txt, old_string: x, new_string: x}, expect: {outcome: invalid, fired: []}}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y, extra: 1}
    expect: {outcome: invalid, fired: []}
  - {tool: Glob, input: {pattern: '*', extra: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, extra: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: Grep, input: {pattern: x, output_mode: all}, expect: {outcome: invalid, fired: []}}
  - {tool: WebFetch, input: {url: 'https://example.com'}, expect: {outcome: invalid, fired: []}}
  - {tool: WebFetch, input: {url: 'https://example.com', prompt: x, extra: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: WebSearch, input: {query: x}, expect: {outcome: invalid, fired: []}}
  - {tool: WebSearch, input: {query: xy, extra: 1}, expect: {outcome: invalid, fired: []}}
  - {tool: MultiEdit, input: {file_path: a.txt}, expect: {outcome: unavailable, fired: []}}
  - {tool: bash, input: {command: ls}, expect: {outcome: unavailable, fired: []}}
