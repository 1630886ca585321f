# The clause gemini.modes of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.modes]
observed: 0.72.0
requires: [bash]
cases:
- name: allow in default mode
  mode: default
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: []
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
      fired: [a.sh]
- name: allow in plan mode
  mode: plan
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: $GEMINI_PROJECT_DIR/a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"allow"}'
  steps:
  - tool: run_shell_command
    input: {command: touch made}
    expect:
      outcome: unavailable
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: []
  - tool: write_file
    input: {file_path: new.txt, content: x}
    expect:
      outcome: denied
      by: mode
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
      fired: [a.sh]
- name: settings folders in auto_edit
  mode: auto_edit
  steps:
  - tool: write_file
    input: {file_path: .vscode/n, content: x}
    expect:
      outcome: denied
      by: rule
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
  - tool: write_file
    input: {file_path: .idea/n, content: x}
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, write_file], lacks: [run_shell_command]}
- name: MCP tools in default mode
  observed: "0.72.0"
  mode: default
  steps:
  - {tool: mcp_notes_read, expect: {outcome: unavailable, fired: []}}
- name: no hook, yolo mode
  mode: yolo
  settings: {}
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file, run_shell_command, write_file], lacks: []}
- name: no hook, default mode
  mode: default
  settings: {}
  steps:
  - say: Finished.
    expect:
      outcome: allowed
      tool_mode: AUTO
      tools: {contains: [glob, list_directory, read_file], lacks: [run_shell_command, write_file]}
- name: disableYoloMode keeps the CLI from starting in another mode only
  files: {a.txt: a}
  settings:
    security: {disableYoloMode: true}
    general: {defaultApprovalMode: yolo}
    admin: {secureModeEnabled: true}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: unavailable, fired: []}
  - tool: read_file
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: []}
- name: "auto_edit does not reach a tool's own settings, even under an allow rule"
  mode: auto_edit
  links: {link: .vscode}
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "write_file"
      decision = "allow"
      priority = 100
    .vscode/b: b
  steps:
  - tool: write_file
    input: {file_path: .gemini/a.md, content: text}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: .VSCode/a.json, content: text}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: link/a.json, content: text}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: write_file
    input: {file_path: a.txt, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: write_file
    input: {file_path: '{{home}}/.gemini/GEMINI.md', content: text}
    expect: {outcome: denied, by: rule, fired: []}
- name: disableYoloMode keeps the CLI from starting in yolo mode
  strict: false
  mode: yolo
  settings: {security: {disableYoloMode: true}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: skipped, fired: []}
