# The clause gemini.response of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.response]
observed: 0.72.0
requires: [bash]
cases:
- name: 'a write over an existing file'
  mode: yolo
  files:
    a.txt: old
  steps:
  - tool: write_file
    input: {file_path: a.txt, content: new}
    expect: {model_sees: {contains: [overwrote]}}
