# The clause output.system-message of specs/answers.md.
runtime: claude-code
spec: [output.system-message]
observed: 2.1.358
cases:
- name: systemMessage goes to the user, and not to the model
  hook:
    command: |
      echo '{"systemMessage": "MARK_MESSAGE"}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, user_sees: {contains: [MARK_MESSAGE]}, model_sees: {lacks: [MARK_MESSAGE]}}
