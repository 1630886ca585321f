# The clause gemini.payload of specs/gemini.md.
runtime: gemini-cli
observed: "0.72.0"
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
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: ["payload=$(cat)\nfor field in session_id transcript_path cwd t"]}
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
