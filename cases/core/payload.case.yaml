# What a handler is sent, and where it runs. A field that guards rely on is tested with a guard.
runtime: claude-code
observed: 2.1.358
mode: bypassPermissions
strict: false
hook: sh "{{project}}"/save.sh
files:
  # It saves the payload with one field to a line, and no spaces between the parts.
  save.sh: |
    tr -d '\r\n' | sed -E 's/": +/":/g; s/([[{,]) +/\1/g' | tr , '\n' >>"${0%/*}"/payload
steps: [{tool: Bash, input: {command: touch ran}}]
cases:
- name: tool_name is Bash
  spec: [payload.fields]
  hook: sh "{{project}}"/hook.sh
  files:
    hook.sh: |
      grep -q '"tool_name": *"Bash"' || exit 0
      echo no >&2
      exit 2
  steps: &blocked
  - tool: Bash
    input: {command: touch ran}
    expect: {outcome: denied, fired: [hook.sh]}

- name: tool_input has the command
  spec: [payload.fields]
  hook: sh "{{project}}"/hook.sh
  files:
    hook.sh: |
      tr -d '\n' | grep -q '"tool_input": *{[^}]*"command": *"touch ran"' || exit 0
      echo no >&2
      exit 2
  steps: *blocked

- name: tool_input has the file_path of a write
  spec: [payload.fields]
  hook: sh "{{project}}"/hook.sh
  files:
    hook.sh: |
      tr -d '\n' | grep -q '"tool_input": *{[^}]*"file_path": *"[^"]*notes.txt"' || exit 0
      echo no >&2
      exit 2
  steps:
  - tool: Write
    input: {file_path: '{{project}}/notes.txt', content: new notes}
    expect: {outcome: denied, fired: [hook.sh]}

- name: hook_event_name names the event
  spec: [payload.fields]
  expect: {files: {payload: {contains: ['"hook_event_name":"PreToolUse"']}}}

- name: cwd is the working directory
  spec: [payload.fields]
  expect: {files: {payload: {contains: ['"cwd":"{{project}}"']}}}

- name: session_id and transcript_path are strings
  spec: [payload.fields]
  expect: {files: {payload: {contains: ['"session_id":"', '"transcript_path":"']}}}

- name: tool_response has what the command printed
  spec: [payload.response]
  hook: {event: PostToolUse, command: 'sh "{{project}}"/save.sh'}
  steps:
  - tool: Bash
    input: {command: 'touch ran && printf %s-%s all well'}
    result: {stdout: all-well}
  expect: {files: {payload: {contains: ['"tool_response":', 'all-well']}}}

- name: prompt is what the user typed
  spec: [event.user-prompt-submit]
  hook: {event: UserPromptSubmit, command: 'sh "{{project}}"/save.sh'}
  steps: [{prompt: Ship it.}]
  expect: {files: {payload: {contains: ['"prompt":"Ship it."']}}}

- name: CLAUDE_PROJECT_DIR is the project
  spec: [process.variables]
  hook: sh "{{project}}"/hook.sh
  files:
    hook.sh: |
      [ "$CLAUDE_PROJECT_DIR" = "{{project}}" ] || exit 0
      echo no >&2
      exit 2
  steps: *blocked

- name: a handler runs in the working directory
  spec: [process.cwd]
  hook: sh "{{project}}"/hook.sh
  files:
    hook.sh: |
      [ -e hook.sh ] || exit 0
      echo no >&2
      exit 2
  steps: *blocked
