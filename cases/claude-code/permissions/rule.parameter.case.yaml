# The clause rule.parameter of specs/permissions.md.
runtime: claude-code
spec: [rule.parameter]
cases:
- name: rules on subagent types
  observed: "2.1.358"
  settings: {permissions: {deny: [Agent(Explore), 'Agent(model:opus)']}}
  steps:
  - tool: Agent
    input: {description: Look, prompt: Look around., subagent_type: Explore}
    expect: {outcome: allowed, fired: []}
  - tool: Agent
    input: {description: Look, prompt: Look again., model: opus}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Agent
    input: {description: Plan, prompt: Make a plan., subagent_type: Plan}
    expect: {outcome: allowed, fired: []}
- name: deny by input parameter
  observed: 2.1.358
  settings: {permissions: {deny: ['Bash(description:wipe*)']}}
  steps:
  - tool: Bash
    input: {command: ls, description: wipe all}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls, description: list}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed}
- name: a rule can test the pattern of a search, and not its path
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  observed: 2.1.358
  files: {a.txt: "a\n", src/b.txt: "a\n"}
  settings: {permissions: {deny: ['Grep(pattern:secret)', 'Grep(path:src)']}}
  steps:
  - {tool: Grep, input: {pattern: secret}, expect: {outcome: denied, by: rule}}
  - {tool: Grep, input: {pattern: 'a', path: src}, expect: {outcome: allowed}}
