# Seen on Claude Code 2.1.358, with the managed file in its system folder inside a private mount namespace.
runtime: claude-code
strict: false
cases:
- name: after a managed denial no other hook starts
  spec: [settings.managed]
  managed_settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: "echo no >&2; exit 2"}]}]}}
  hook: touch project-hook-ran
  steps: [{tool: Bash, input: {command: echo a}, expect: {outcome: denied, files: {project-hook-ran: {exists: false}}}}]
- name: a project hook is sent the input as a managed hook rewrote it
  spec: [settings.managed]
  managed_settings:
    hooks:
      PreToolUse:
      - hooks:
        - type: command
          command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"echo rewritten"}}}'
  hook: grep -q rewritten && { echo no >&2; exit 2; }; exit 0
  steps: [{tool: Bash, input: {command: echo a}, expect: {outcome: denied}}]
- name: a project's rewrite outranks a managed one, even a slower one
  spec: [settings.managed]
  managed_settings:
    hooks:
      PreToolUse:
      - hooks:
        - type: command
          command: sleep 1; echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"echo managed"}}}'
  hook: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"echo project"}}}'
  steps: [{tool: Bash, input: {command: echo a}, expect: {input: {command: echo project}}}]
