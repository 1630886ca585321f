# The clause gemini.not-simulated of specs/gemini.md. Not recorded: this is what the mock says of itself.
runtime: gemini-cli
spec: [gemini.not-simulated]
requires: [bash]
cases:
- name: under a tool sandbox hooks still fire, and a read is still judged
  mode: yolo
  settings: {security: {toolSandboxing: true}}
  hook: exit 0
  files: {a.txt: text}
  steps:
  - tool: read_file
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [exit 0]}
