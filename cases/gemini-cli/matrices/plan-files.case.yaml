# Which paths count as a plan.
runtime: gemini-cli
spec: [gemini.plan]
observed: 0.72.0
requires: [bash]
cases:
- name: 'while planning, only a plan can be written'
  mode: plan
  steps:
  - tool: write_file
    input: {file_path: plan.md, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: write_file
    input: {file_path: plans/plan.md, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: write_file
    input: {file_path: ./plan.md, content: text}
    expect: {outcome: allowed, fired: []}
  - tool: write_file
    input: {file_path: plan.txt, content: text}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: write_file
    input: {file_path: sub/plan.md, content: text}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: write_file
    input: {file_path: my plan.md, content: text}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: write_file
    input: {file_path: ../plan.md, content: text}
    expect: {outcome: invalid, fired: []}
  - tool: write_file
    input: {file_path: '{{project}}/plan.md', content: text}
    expect: {outcome: invalid, fired: []}
  - tool: replace
    input: {file_path: plan.md, instruction: Change it, old_string: text, new_string: more}
    expect: {outcome: allowed, fired: []}
  - tool: read_file
    input: {file_path: plan.md}
    expect: {outcome: allowed, fired: []}
  - tool: invoke_agent
    input: {agent_name: generalist, prompt: Go.}
    expect: {outcome: denied, by: mode, fired: []}
  - tool: exit_plan_mode
    input: {}
    expect: {outcome: invalid, fired: []}
  - tool: exit_plan_mode
    input: {plan_filename: plan.md}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: touch a}
    expect: {outcome: allowed, fired: []}
  - tool: write_file
    input: {file_path: a.txt, content: text}
    expect: {outcome: allowed, fired: []}
