# Recorded with `hookrig run --live --bless`, headless, Linux.
runtime: gemini-cli
requires: [bash]
mode: yolo
cases:
- name: a call's payload, and the variables beside it
  spec: [gemini.payload]
  hook:
    command: |
      payload=$(cat)
      for field in session_id transcript_path cwd timestamp '"hook_event_name":"BeforeTool"' '"tool_input":{"command":"ls"}'; do
        [[ $payload = *"$field"* ]] || exit 0
      done
      [ "${GEMINI_CWD}" = "$PWD" ] && [ -n "${GEMINI_SESSION_ID}" ] && echo all there && exit 2
  steps:
  - {tool: run_shell_command, input: {command: ls}, expect: {outcome: denied, by: hook, fired: ["payload=$(cat)\nfor field in session_id transcript_path cwd t"]}}
  observed: "0.72.0"
- name: a result's payload
  spec: [gemini.payload]
  files: {note.txt: hello}
  hook:
    event: AfterTool
    command: grep -q '"tool_response":{"llmContent":"hello"' && echo MARK_SEEN && exit 2
  steps:
  - tool: read_file
    input: {file_path: note.txt}
    expect: {outcome: allowed, model_sees: {contains: [MARK_SEEN]}}
  observed: "0.72.0"
- name: a request's payload
  spec: [gemini.payload, gemini.model]
  hook:
    event: BeforeModel
    command: grep -q '"llm_request":{"model":"gemini-2.5-pro","messages":.*forbidden' && echo no && exit 2; exit 0
  steps:
  - prompt: An ordinary request.
    expect: {outcome: allowed, fired: []}
  - say: Done.
    expect: {outcome: allowed, fired: ["grep -q '\"llm_request\":{\"model\":\"gemini-2.5-pro\",\"messages\":"]}
  - prompt: A forbidden request.
    expect: {outcome: denied, by: hook, fired: []}
  observed: "0.72.0"
- name: AfterModel says continue false to a call
  spec: [gemini.model]
  hook: {event: AfterModel, command: 'echo ''{"continue": false}'''}
  steps:
  - {tool: list_directory, input: {dir_path: .}, expect: {fired: ["echo '{\"continue\": false}'"]}}
  - say: Done.
    expect: {outcome: skipped, fired: []}
  observed: "0.72.0"
- name: MCP tools and a batch
  spec: [gemini.matcher, gemini.before-tool]
  hook: {matcher: mcp_notes_write, command: echo no; exit 2}
  steps:
  - calls:
    - {tool: mcp_notes_read, expect: {outcome: allowed}}
    - {tool: mcp_notes_write, expect: {outcome: denied, by: hook}}
    expect: {fired: ["echo no; exit 2"]}
  observed: "0.72.0"
- name: MCP tools in default mode
  spec: [gemini.modes]
  mode: default
  steps:
  - {tool: mcp_notes_read, expect: {outcome: unavailable, fired: []}}
  observed: "0.72.0"
