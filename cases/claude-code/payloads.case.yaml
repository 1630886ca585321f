# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: PreToolUse input on Bash
  spec: [payload.fields]
  requires: [jq]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "PreToolUse" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .tool_name == "Bash" and .tool_input == {"command": "ls"} and .permission_mode == "default" and (.tool_use_id | startswith("toolu_"))' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
- name: PreToolUse input on Edit
  spec: [payload.fields]
  requires: [jq]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "PreToolUse" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .tool_input.new_string == "y" and .tool_input.replace_all == false' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
    a.txt: x
  steps:
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_HOLDS]}}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
- name: PostToolUse input on Bash
  spec: [payload.fields, payload.response]
  requires: [jq]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "PostToolUse" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .tool_input.command == "true" and .tool_response.stdout == "" and .tool_response.interrupted == false' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
    a.txt: x
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
- name: PostToolUseFailure input on Bash
  spec: [payload.fields, event.post-tool-use-failure]
  requires: [jq]
  settings: {hooks: {PostToolUseFailure: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "PostToolUseFailure" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and (.error | startswith("Exit code 2")) and .is_interrupt == false' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
    a.txt: x
  steps:
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
- name: UserPromptSubmit input on a turn
  spec: [payload.fields]
  requires: [jq]
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "UserPromptSubmit" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .prompt == "Tidy up." and .permission_mode == "default"' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
    a.txt: x
  steps:
  - prompt: Tidy up.
    expect: {outcome: denied, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: skipped}
  - say: Tidied.
    expect: {outcome: skipped}
- name: Stop input on a turn
  spec: [payload.fields, loop.stop-hook-active]
  requires: [jq]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "Stop" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .stop_hook_active == false and .last_assistant_message == "Tidied."' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
    a.txt: x
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_HOLDS]}}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_HOLDS]}}
  - say: Tidied.
    expect: {outcome: denied, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
  - say: Really done.
    expect: {outcome: allowed, fired: [hook.sh]}
- name: the transcript holds the turn so far
  spec: [payload.transcript]
  requires: [jq]
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      input=$(cat)
      [ "$(echo "$input" | jq .stop_hook_active)" = true ] && exit 0
      sleep 0.5
      jq -e -s 'any(.[]; .type == "user" and .message.content == "Tidy up.")' "$(echo "$input" | jq -r .transcript_path)" >/dev/null && exit 2
      exit 0
  steps:
  - prompt: Tidy up.
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - say: Tidied.
    expect: {outcome: denied, fired: [hook.sh]}
- name: cwd follows cd, the project folder does not
  spec: [process.cwd]
  requires: [jq]
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      [ "$(jq -r .cwd)" = {{project}}/sub ] && [ "$PWD" = {{project}}/sub ] && [ "$CLAUDE_PROJECT_DIR" = {{project}} ] && exit 2
      exit 0
    sub/a: x
  steps:
  - tool: Bash
    input: {command: cd sub}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
