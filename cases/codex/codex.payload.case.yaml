# The clause codex.payload of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: what PermissionRequest is told of a command
  spec: [codex.payload]
  mode: untrusted
  settings: {hooks: {PermissionRequest: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    sub/keep: ''
    .codex/rules/a.rules: |
      prefix_rule(pattern=["touch", "prompted"], decision="prompt", justification="Careful")
    a.sh: |
      #!/bin/sh
      payload=$(cat)
      case $payload in *'"description"'*) echo MARK_DESCRIPTION >&2 ;; esac
      case $payload in *'/sub"'*) echo MARK_WORKDIR >&2 ;; esac
      echo MARK_END >&2; exit 2
  steps:
  - tool: Bash
    input: {command: rm -f missing}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_END], lacks: [MARK_DESCRIPTION, MARK_WORKDIR]}, user_sees: {contains: [MARK_END], lacks: [MARK_DESCRIPTION, MARK_WORKDIR]}}
  - tool: Bash
    input: {command: touch prompted}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_END], lacks: [MARK_DESCRIPTION, MARK_WORKDIR]}, user_sees: {contains: [MARK_END], lacks: [MARK_DESCRIPTION, MARK_WORKDIR]}}
  - tool: Bash
    input: {command: touch x, sandbox_permissions: require_escalated}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_END], lacks: [MARK_DESCRIPTION, MARK_WORKDIR]}, user_sees: {contains: [MARK_END], lacks: [MARK_DESCRIPTION, MARK_WORKDIR]}}
  - tool: Bash
    input: {command: touch x, sandbox_permissions: require_escalated, justification: It needs more access, workdir: sub}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_DESCRIPTION, MARK_END, MARK_WORKDIR]}, user_sees: {contains: [MARK_DESCRIPTION, MARK_END, MARK_WORKDIR]}}
  - tool: Bash
    input: {command: touch x, sandbox_permissions: use_default, justification: Why not}
    expect: {outcome: denied, by: hook, fired: [a.sh], model_sees: {contains: [MARK_DESCRIPTION, MARK_END], lacks: [MARK_WORKDIR]}, user_sees: {contains: [MARK_DESCRIPTION, MARK_END], lacks: [MARK_WORKDIR]}}
- name: the fields of each payload of a call
  spec: [codex.payload]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: payload=$(cat); case $payload in *"echo pre"*) echo "$payload" | ./fields.sh ;; esac}]}], PermissionRequest: [{hooks: [{type: command, command: ./fields.sh}]}], PostToolUse: [{hooks: [{type: command, command: ./fields.sh}]}]}}
  files:
    fields.sh: |
      #!/bin/sh
      # Says which fields the payload has, at its top level.
      sed 's/"tool_input":{[^}]*}/"tool_input":0/; s/"token_usage":{[^}]*}/"token_usage":0/' | grep -o '"[a-z_]*":' | tr -d '":' | sort | tr '\n' ' ' | sed 's/.*/<&>/' >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: echo pre}
    expect: {model_sees: {contains: [<cwd hook_event_name model permission_mode session_id tool_input tool_name tool_use_id transcript_path turn_id >]}}
  - tool: Bash
    input: {command: 'true', sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {model_sees: {contains: [<cwd hook_event_name model permission_mode session_id tool_input tool_name transcript_path turn_id >]}}
  - tool: Bash
    input: {command: 'true'}
    expect: {model_sees: {contains: [<cwd hook_event_name model permission_mode session_id tool_input tool_name tool_response tool_use_id transcript_path turn_id >]}}
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a\n+hello\n*** End Patch"}
    expect: {model_sees: {contains: [<cwd hook_event_name model permission_mode session_id tool_input tool_name tool_response tool_target_is_remote tool_use_id transcript_path turn_id >]}}
  - tool: Bash
    input: {command: "apply_patch <<EOF\n*** Begin Patch\n*** Add File: b\n+b\n*** End Patch\nEOF"}
    expect: {model_sees: {contains: [<cwd hook_event_name model parent_tool_use_id permission_mode session_id tool_input tool_name tool_response tool_target_is_remote tool_use_id transcript_path turn_id workspace_cwd >]}}
- name: the fields of the other payloads
  strict: false
  spec: [codex.payload]
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: ./fields.sh 2>&1; exit 0}]}], UserPromptSubmit: [{hooks: [{type: command, command: ./fields.sh 2>&1; exit 0}]}], PreModelRequest: [{hooks: [{type: command, command: ./fields.sh}]}], PostModelRequest: [{hooks: [{type: command, command: ./fields.sh}]}], Stop: [{hooks: [{type: command, command: payload=$(cat); case $payload in *Once*) echo "$payload" | ./fields.sh ;; esac}]}]}}
  files:
    fields.sh: |
      #!/bin/sh
      # Says which fields the payload has, at its top level.
      sed 's/"tool_input":{[^}]*}/"tool_input":0/; s/"token_usage":{[^}]*}/"token_usage":0/' | grep -o '"[a-z_]*":' | tr -d '":' | sort | tr '\n' ' ' | sed 's/.*/<&>/' >&2
      exit 2
  steps:
  - prompt: Go on.
    expect: {model_sees: {contains: [<cwd hook_event_name model permission_mode session_id source transcript_path >, <cwd hook_event_name model permission_mode prompt session_id transcript_path turn_id >]}, user_sees: {contains: [<attempt_number cwd hook_event_name kind model request_id session_id thread_id transcript_path turn_id >]}}
  - say: Once.
    expect: {model_sees: {contains: ['cwd hook_event_name last_assistant_message model permission_mode session_id stop_hook_active transcript_path turn_id ']}, user_sees: {contains: [<attempt_number cwd error hook_event_name kind model request_id response_id session_id status thread_id token_usage transcript_path turn_id >]}}
- name: the transcript holds the prompt and the calls
  spec: [codex.payload]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      payload=$(cat)
      case $payload in *'"stop_hook_active":true'*) exit 0 ;; esac
      file=$(echo "$payload" | sed 's/.*"transcript_path":"\([^"]*\)".*/\1/')
      grep '"type":"response_item"' "$file" > items
      grep -q '"input_text","text":"Tidy MARK_PROMPT."' items && printf 'prompt ' >&2
      grep -q '"name":"exec_command"' items && printf 'call ' >&2
      grep -q '"type":"function_call_output"' items && printf 'output' >&2
      exit 2
  steps:
  - prompt: Tidy MARK_PROMPT.
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: echo one}
    expect: {outcome: allowed, fired: []}
  - say: Once.
    expect: {outcome: denied, model_sees: {contains: [prompt call output]}}
