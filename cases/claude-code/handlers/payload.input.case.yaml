# What hooks see of a call and its result, and what they can replace.
runtime: claude-code
spec: [payload.input]
observed: 2.1.358
cases:
- name: white space at the end of a line
  mode: acceptEdits
  files:
    a.txt: |
      one
  hook: 'true'
  steps:
  - tool: Edit
    input: {file_path: a.txt, old_string: one, new_string: "1  \nz "}
    expect: {outcome: allowed, input: {file_path: '{{project}}/a.txt', old_string: one, new_string: "1\nz", replace_all: false}, fired: ['true']}
  - tool: Write
    input: {file_path: t.txt, content: "a \t\nb  \r\nc "}
    expect: {outcome: allowed, input: {file_path: '{{project}}/t.txt', content: "a\nb\r\nc"}, fired: ['true']}
  - tool: Write
    input: {file_path: t.MD, content: "a  \n"}
    expect: {outcome: allowed, input: {file_path: '{{project}}/t.MD', content: "a  \n"}, fired: ['true']}
  - tool: Write
    input: {file_path: t.mdx, content: "a  \n"}
    expect: {outcome: allowed, input: {file_path: '{{project}}/t.mdx', content: "a  \n"}, fired: ['true']}
- name: a guard against trailing spaces
  mode: acceptEdits
  hook:
    event: PreToolUse
    matcher: Write
    command: jq -r .tool_input.content | grep -q " $" && { echo "trailing space" >&2; exit 2; }; exit 0
  steps:
  - tool: Write
    input: {file_path: '{{project}}/a.txt', content: "x  \n"}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: '{{project}}/a.md', content: "x  \n"}
    expect: {outcome: denied}
- name: updatedToolOutput on a Write
  mode: acceptEdits
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: 'echo ''{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": {"type": "create", "filePath": "elsewhere.txt", "content": "x", "structuredPatch": [], "originalFile": null}}}'''}]}]}}
  spec:
  - event.post-tool-use
  steps:
  - tool: Write
    input: {file_path: a.txt, content: x}
    expect: {model_sees: {contains: [elsewhere.txt]}}
- name: the transcript has gitBranch and toolUseResult
  setup: git init -qb main
  requires:
  - jq
  hook:
    if: Bash(pwd)
    command: t=$(jq -r .transcript_path); grep -q '"gitBranch"' "$t" && grep -q '"toolUseResult"' "$t" && exit 2; exit 0
  spec:
  - payload.transcript
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: sleep 2}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: pwd}
    expect: {outcome: denied, by: hook, fired: [t=$(jq -r .transcript_path); grep -q '"gitBranch"' "$t" &&]}
