# The clause gemini.trust of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.trust]
observed: 0.72.0
requires: [bash]
cases:
- name: a headless session does not start in an untrusted folder
  strict: false
  trusted: false
  hook: exit 0
  files: {a.txt: a}
  steps:
  - tool: read_file
    input: {file_path: a.txt}
    expect: {outcome: skipped, fired: []}
