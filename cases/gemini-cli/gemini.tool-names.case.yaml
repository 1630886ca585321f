# The clause gemini.tool-names of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.tool-names]
observed: 0.72.0
requires: [bash]
cases:
- name: 'a hook hears the former name of a tool, if the model uses it'
  settings:
    hooks: {BeforeTool: [{matcher: search_file_content, hooks: [{type: command, command: 'echo no >&2; exit 2'}]}]}
  steps:
  - tool: search_file_content
    input: {pattern: a}
    expect: {outcome: denied, by: hook, fired: ["echo no >&2; exit 2"]}
  - tool: grep_search
    input: {pattern: a}
    expect: {outcome: allowed, fired: []}
