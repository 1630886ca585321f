# The clause gemini.tool-settings of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.tool-settings]
observed: 0.72.0
requires: [bash]
files:
  note.txt: |
    MARK_RESULT
cases:
- name: tools.allowed names tools and prefixes
  mode: default
  settings: {tools: {allowed: [write_file, run_shell_command(touch)]}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch a && ls}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
- name: tools.allowed with a prefix in yolo mode
  mode: yolo
  settings: {tools: {allowed: [run_shell_command(touch)]}}
  steps:
  - tool: run_shell_command
    input: {command: touch a}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
- name: tools.core
  mode: default
  settings: {tools: {core: [read_file, run_shell_command(ls)]}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [read_file, run_shell_command], lacks: [glob, list_directory, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
- name: tools.exclude with a prefix and a class name
  mode: yolo
  settings: {tools: {exclude: [run_shell_command(touch), WriteFileTool, glob]}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
- name: tools.exclude in two scopes
  mode: yolo
  settings: {tools: {exclude: [glob]}}
  user_settings: {tools: {exclude: [write_file]}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: read_file
    input: {file_path: note.txt}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {contains: [MARK_RESULT]}
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: replace
    input: {file_path: note.txt, old_string: MARK, new_string: M, instruction: Shorten it}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: glob
    input: {pattern: '*'}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: grep_search
    input: {pattern: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [list_directory, read_file, run_shell_command], lacks: [glob, write_file]}
      model_sees: {lacks: [MARK_RESULT]}
- name: tools.confirmationRequired
  mode: yolo
  settings: {tools: {confirmationRequired: [write_file]}}
  steps:
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
      model_sees: {lacks: [MARK_RESULT]}
