# The events of a subagent.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.subagent]
mode: yolo
cases:
- name: a guard stops a subagent's call, and subagentStop sends it back
  settings:
    hooks:
      preToolUse: [{bash: exit 2, matcher: bash}]
      subagentStop:
      - bash: |
          test -e once || { touch once; echo '{"decision": "block", "reason": "look again"}'; }
  steps:
  - tool: task
    input: {name: look, agent_type: task, description: Look, prompt: Look around.}
    steps:
    - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: denied, by: hook, fired: [exit 2]}}
    - say: Nothing here.
      expect: {outcome: denied, by: hook, fired: ["test -e once || { touch once; echo '{\"decision\": \"block\","]}
    - say: Still nothing.
      expect: {outcome: allowed, fired: ["test -e once || { touch once; echo '{\"decision\": \"block\","]}
    expect: {outcome: allowed, fired: []}
- name: a subagent's turn has a prompt and a stop of its own
  settings:
    hooks:
      subagentStart: [{bash: ': start'}]
      userPromptSubmitted: [{bash: ': prompt'}]
      agentStop: [{bash: ./stop.sh}]
      subagentStop: [{bash: ': finish'}]
  files:
    stop.sh: |
      #!/bin/sh
      test -e once || { touch once; echo '{"decision": "block", "reason": "MARK_AGAIN"}'; }
  steps:
  - tool: task
    input: {name: look, agent_type: task, description: Look, prompt: Look around.}
    steps:
    - say: Nothing here.
      expect: {outcome: allowed, fired: [stop.sh, ": finish"]}
    - say: Still nothing.
      expect: {outcome: skipped, fired: []}
    expect: {outcome: allowed, fired: [": start", ": prompt"]}
  - say: Done.
    expect: {outcome: allowed, fired: [stop.sh]}
