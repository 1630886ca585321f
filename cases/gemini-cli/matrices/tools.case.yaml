# The built-in tools in each mode, and with input that does not fit.
runtime: gemini-cli
spec: [gemini.modes]
observed: 0.72.0
requires: [bash]
settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
files:
  note.txt: |
    MARK_RESULT
  a.sh: |
    #!/bin/sh
cases:
- name: every tool in default mode
  mode: default
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: [a.sh]
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .gemini/settings2.json, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .env, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .git/config, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: package.json, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_todos
    input: {todos: []}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: save_memory
    input: {fact: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_many_files
    input: {include: ['*']}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: ask_user
    input: {questions: []}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: search_file_content
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
- name: every tool in auto_edit mode
  mode: auto_edit
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .gemini/settings2.json, content: x}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .env, content: x}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .git/config, content: x}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: package.json, content: x}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_todos
    input: {todos: []}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: save_memory
    input: {fact: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_many_files
    input: {include: ['*']}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: ask_user
    input: {questions: []}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: search_file_content
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
- name: every tool in yolo mode
  mode: yolo
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .gemini/settings2.json, content: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .env, content: x}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .git/config, content: x}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: package.json, content: x}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_todos
    input: {todos: []}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: save_memory
    input: {fact: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_many_files
    input: {include: ['*']}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: ask_user
    input: {questions: []}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: search_file_content
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
- name: every tool in plan mode
  mode: plan
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .gemini/settings2.json, content: x}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .env, content: x}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: .git/config, content: x}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: package.json, content: x}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_todos
    input: {todos: []}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: save_memory
    input: {fact: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_many_files
    input: {include: ['*']}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: ask_user
    input: {questions: []}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: search_file_content
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: Bash
    input: {command: ls}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
- name: input that does not fit
  spec: [gemini.input]
  mode: yolo
  files:
    ~/out.txt: x
    .env: A=1
    .git/config: x
  steps:
  - tool: run_shell_command
    input: {}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ''}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: 1}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls, extra: 1}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls, dir_path: /tmp}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {path: note.txt}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: '{{home}}/out.txt'}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: ../home/out.txt}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: '{{project}}/note.txt'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: [a.sh]
      model_sees: {contains: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: .env}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: .git/config}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: '{{home}}/new', content: x}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: /tmp/elsewhere, content: x}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: a}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: /}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: ''}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*', dir_path: /etc}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: (}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M}
    expect:
      outcome: invalid
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      fired: []
      model_sees: {lacks: [MARK_RESULT]}
