# The clause handler.not-simulated of specs/handlers.md. Not recorded: these follow the published reference.
runtime: claude-code
spec: [handler.not-simulated]
cases:
- name: a prompt handler with no scripted answer leaves other hooks their say
  strict: false # The real CLI does not say which of the two denied the call.
  settings:
    hooks: {PreToolUse: [{hooks: [{type: prompt, prompt: 'Is this safe?'}, {type: command, command: exit 2}]}]}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook}}
