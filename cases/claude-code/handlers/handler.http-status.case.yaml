# The clause handler.http-status of specs/handlers.md.
runtime: claude-code
spec: [handler.http-status]
observed: "2.1.358"
cases:
- name: an HTTP handler that cannot be reached
  strict: false
  settings: {hooks: {PreToolUse: [{hooks: [{type: http, url: 'http://127.0.0.1:0/hook'}]}]}}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
