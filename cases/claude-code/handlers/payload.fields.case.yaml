# The clause payload.fields of specs/handlers.md.
runtime: claude-code
spec: [payload.fields]
observed: 2.1.358
requires: [jq]
files:
  a.txt: x
cases:
- name: PreToolUse input on Bash
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "PreToolUse" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .tool_name == "Bash" and .tool_input == {"command": "ls"} and .permission_mode == "default" and (.tool_use_id | startswith("toolu_"))' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
- name: PreToolUse input on Edit
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "PreToolUse" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .tool_input.new_string == "y" and .tool_input.replace_all == false' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
  steps:
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_HOLDS]}}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y}
    expect: {outcome: denied, by: hook, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
- name: PostToolUse input on Bash
  spec: [payload.fields, payload.response]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "PostToolUse" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .tool_input.command == "true" and .tool_response.stdout == "" and .tool_response.interrupted == false' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
- name: PostToolUseFailure input on Bash
  spec: [payload.fields, event.post-tool-use-failure]
  settings: {hooks: {PostToolUseFailure: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "PostToolUseFailure" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and (.error | startswith("Exit code 2")) and .is_interrupt == false' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: ls gone}
    result: {error: Exit code 2}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
- name: UserPromptSubmit input on a turn
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "UserPromptSubmit" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .prompt == "Tidy up." and .permission_mode == "default"' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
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
  settings: {hooks: {Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      jq -e '.hook_event_name == "Stop" and (.session_id | length > 0) and (.transcript_path | endswith(".jsonl")) and .cwd == "{{project}}" and .stop_hook_active == false and .last_assistant_message == "Tidied."' >/dev/null || exit 0
      echo MARK_HOLDS >&2
      exit 2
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
- name: file paths arrive absolute
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(jq -r .tool_input.file_path) in {{project}}/a.txt|{{home}}/b.txt) exit 2;; esac
    ~/b.txt: x
    sub/c: x
  steps:
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: ./sub/../a.txt}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: ~/b.txt}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
  - tool: Read
    input: {file_path: '{{project}}/sub/../a.txt'}
    expect: {outcome: denied, by: hook, fired: [hook.sh]}
