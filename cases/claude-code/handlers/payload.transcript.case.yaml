# The clause payload.transcript of specs/handlers.md.
runtime: claude-code
spec: [payload.transcript]
observed: 2.1.358
requires: [jq]
cases:
- name: the transcript holds the turn so far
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
