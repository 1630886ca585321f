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
- name: "a project's list of allowed tools replaces the user's, and excluded ones add up"
  files: {b.txt: a}
  user_settings: {tools: {allowed: [write_file], exclude: [glob]}}
  settings:
    tools:
      allowed: [ShellTool(ls), EditTool, mcp_db_get]
      exclude: [LSTool, run_shell_command(ls), read_file(b.txt)]
  steps:
  - tool: write_file
    input: {file_path: a.txt, content: text}
    expect: {outcome: unavailable, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, fired: []}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: unavailable, fired: []}
  - tool: replace
    input: {file_path: b.txt, instruction: Change it, old_string: a, new_string: b}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_db_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: b.txt}
    expect: {outcome: allowed, fired: []}
  - tool: grep_search
    input: {pattern: a}
    expect: {outcome: allowed, fired: []}
- name: an allow rule above priority 400 does not bring an excluded tool back
  mode: yolo
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "glob"
      decision = "allow"
      priority = 900

      [[rule]]
      toolName = "write_file"
      decision = "allow"
      priority = 360
    a.txt: a
  settings:
    tools: {exclude: [glob, get, mcp_web_*], confirmationRequired: [read_file, write_file, ShellTool]}
    general: {plan: {enabled: false}, topicUpdateNarration: false}
    useWriteTodos: false
  steps:
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_db_get
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_db_put
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_web_get2
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: read_file
    input: {file_path: a.txt}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: b.txt, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: enter_plan_mode
    input: {}
    expect: {outcome: unavailable, fired: []}
  - tool: update_topic
    input: {title: t}
    expect: {outcome: unavailable, fired: []}
  - tool: write_todos
    input: {todos: []}
    expect: {outcome: unavailable, fired: []}
- name: 'tools.core allows what it lists, by name and not by class'
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "list_directory"
      decision = "allow"
      priority = 900

      [[rule]]
      toolName = "mcp_db_get"
      decision = "allow"
      priority = 900
    a.txt: a
  settings: {tools: {core: [ReadFileTool, glob, write_file, ShellTool(ls)]}}
  steps:
  - tool: read_file
    input: {file_path: a.txt}
    expect: {outcome: unavailable, fired: []}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: allowed, fired: []}
  - tool: write_file
    input: {file_path: b.txt, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: pwd}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: list_directory
    input: {dir_path: .}
    expect: {outcome: unavailable, fired: []}
  - tool: mcp_db_get
    input: {}
    expect: {outcome: allowed, fired: []}
