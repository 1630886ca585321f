# The clause gemini.subagent of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.subagent]
observed: 0.72.0
requires: [bash]
cases:
- name: "a subagent's calls are hooked, and a rule can be for it alone"
  mode: yolo
  settings: {hooks: {BeforeTool: [{matcher: read_file, hooks: [{type: command, command: ': seen'}]}]}}
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      subagent = "helper"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
    a.txt: MARK_FILE
    ~/.gemini/agents/helper.md: |
      ---
      name: helper
      description: Helps.
      tools: [read_file, run_shell_command]
      ---
      Help.
    .gemini/agents/mine.md: |
      ---
      name: mine
      description: Helps.
      ---
      Help.
  steps:
  - tool: invoke_agent
    input: {agent_name: helper, prompt: Look around.}
    expect: {outcome: allowed, model_sees: {contains: [MARK_REPORT]}}
    steps:
    - {tool: read_file, input: {file_path: a.txt}, expect: {fired: [seen], model_sees: {contains: [MARK_FILE]}}}
    - {tool: run_shell_command, input: {command: touch a}, expect: {model_sees: {contains: [denied by policy]}}}
    - {tool: run_shell_command, input: {command: ls}, expect: {tools: [complete_task, read_file, run_shell_command]}}
    - {tool: complete_task, input: {result: MARK_REPORT}, expect: {tools: {contains: [complete_task]}}}
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
  - tool: invoke_agent
    input: {agent_name: mine, prompt: Go.}
    expect: {outcome: invalid, fired: []}
  - tool: complete_task
    input: {result: Done.}
    expect: {outcome: unavailable, fired: []}
