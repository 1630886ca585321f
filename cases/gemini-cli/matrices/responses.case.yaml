# What an AfterTool hook is shown of each tool.
runtime: gemini-cli
spec: [gemini.response]
observed: 0.72.0
requires: [bash]
cases:
- name: "a hook is shown each tool's own response"
  mode: yolo
  files: {sub/c.txt: needle, hidden.txt: needle, .geminiignore: hidden.txt}
  settings: {hooks: {AfterTool: [{hooks: [{type: command, command: 'sed s/^/got/ >&2; exit 2'}]}]}}
  steps:
  - tool: write_file
    input:
      file_path: a.txt
      content: |
        old
    expect:
      outcome: allowed
      model_sees: {contains: [Successfully created and wrote to new file, '"isNewFile":true']}
  - tool: write_file
    input:
      file_path: a.txt
      content: |
        one
        two
    expect:
      outcome: allowed
      model_sees:
        contains:
        - Successfully overwrote file
        - '"originalContent":"old\n"'
        - '"filePath":"{{project}}/a.txt"'
        - '+two'
  - tool: replace
    input: {file_path: a.txt, instruction: Change it, old_string: two, new_string: '2'}
    expect:
      outcome: allowed
      model_sees:
        contains:
        - '(1 replacements)'
        - '"newContent":"one\n2\n"'
  - tool: replace
    input: {file_path: a.txt, instruction: Change it, old_string: absent, new_string: '2'}
    expect: {outcome: allowed, model_sees: {contains: [edit_no_occurrence_found]}}
  - tool: replace
    input: {file_path: b.txt, instruction: Change it, old_string: '', new_string: b b}
    expect: {outcome: allowed, model_sees: {contains: [Created new file]}}
  - tool: replace
    input: {file_path: b.txt, instruction: Change it, old_string: b, new_string: c}
    expect: {outcome: allowed, model_sees: {contains: [edit_expected_occurrence_mismatch]}}
  - tool: replace
    input: {file_path: b.txt, instruction: Change it, old_string: b, new_string: c, allow_multiple: true}
    expect: {outcome: allowed, model_sees: {contains: ['(2 replacements)']}}
  - tool: read_file
    input: {file_path: a.txt, start_line: 2, end_line: 2}
    expect: {outcome: allowed, model_sees: {contains: [Showing lines 2-2 of 3], lacks: [one]}}
  - tool: read_file
    input: {file_path: sub}
    expect: {outcome: allowed, model_sees: {contains: [target_is_directory]}}
  - tool: list_directory
    input: {dir_path: .}
    expect:
      outcome: allowed
      model_sees: {contains: ['[DIR] sub', a.txt (6 bytes), '(1 ignored)'], lacks: [hidden.txt]}
  - tool: glob
    input: {pattern: '**/*.txt'}
    expect:
      outcome: allowed
      model_sees: {contains: [Found 3 file(s), '{{project}}/sub/c.txt'], lacks: [hidden.txt]}
  - tool: glob
    input: {pattern: '*.none'}
    expect: {outcome: allowed, model_sees: {contains: [No files found]}}
  - tool: grep_search
    input: {pattern: 'ne+dle'}
    expect:
      outcome: allowed
      model_sees: {contains: ["File: sub/c.txt", "L1: needle", hidden.txt], lacks: [Found 1 match]}
  - tool: run_shell_command
    input: {command: echo hi}
    expect:
      outcome: allowed
      model_sees:
        contains:
        - '<untrusted_context>\nOutput: hi'
        - '"returnDisplay":"hi"'
  - tool: mcp_db_get
    input: {}
    expect:
      outcome: allowed
      model_sees: {contains: ['"llmContent":[{"text":"<untrusted_context>', '"returnDisplay":"ok"']}
