# Each tool's own checks on its input.
runtime: gemini-cli
spec: [gemini.input]
observed: 0.72.0
requires: [bash]
cases:
- name: each tool has checks of its own
  mode: yolo
  files: {a.txt: a, sub/b: b}
  steps:
  - tool: read_file
    input: {file_path: a.txt, start_line: 3, end_line: 1}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: a.txt, start_line: 0}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: a.txt, colour: red}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: gha-creds-1.json}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: .env.local}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: .ENV}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: .env.}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: '.git:x'}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: ~/.gemini/GEMINI.md}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: '{{home}}/.gemini/GEMINI.md'}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: '{{home}}/.gemini/settings.json'}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: '@.env'}
    expect: {outcome: invalid, fired: []}
  - tool: read_file
    input: {file_path: '%2Eenv'}
    expect: {outcome: invalid, fired: []}
  - tool: write_file
    input: {file_path: sub, content: text}
    expect: {outcome: invalid, fired: []}
  - tool: write_file
    input:
      file_path: b.txt
      content: |
        // rest of methods ...
    expect: {outcome: invalid, fired: []}
  - tool: write_file
    input:
      file_path: b.txt
      content: |
        // ... and so on
    expect: {outcome: allowed, fired: []}
  - tool: replace
    input: {file_path: a.txt, instruction: Change it, old_string: a, new_string: '(rest of code ...)'}
    expect: {outcome: invalid, fired: []}
  - tool: glob
    input: {pattern: '*', dir_path: none}
    expect: {outcome: invalid, fired: []}
  - tool: glob
    input: {pattern: '*', dir_path: a.txt}
    expect: {outcome: invalid, fired: []}
  - tool: grep_search
    input: {pattern: a, dir_path: none}
    expect: {outcome: invalid, fired: []}
  - tool: grep_search
    input: {pattern: a, total_max_matches: 0}
    expect: {outcome: invalid, fired: []}
  - tool: web_fetch
    input: {prompt: no address}
    expect: {outcome: invalid, fired: []}
  - tool: web_fetch
    input: {prompt: 'ftp://localhost/a'}
    expect: {outcome: invalid, fired: []}
  - tool: activate_skill
    input: {name: none}
    expect: {outcome: invalid, fired: []}
  - tool: write_todos
    input: {todos: [{description: a, status: later}]}
    expect: {outcome: invalid, fired: []}
  - tool: write_todos
    input: {todos: [{description: a, status: in_progress}, {description: b, status: in_progress}]}
    expect: {outcome: invalid, fired: []}
  - tool: invoke_agent
    input: {agent_name: none, prompt: Go.}
    expect: {outcome: invalid, fired: []}
  - tool: read_background_output
    input: {}
    expect: {outcome: invalid, fired: []}
  - tool: run_shell_command
    input: {command: ls, dir_path: none}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ls, dir_path: ''}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ls, wait_for_previous: true}
    expect: {outcome: allowed, fired: []}
