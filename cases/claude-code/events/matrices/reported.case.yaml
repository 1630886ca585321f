# Behaviour that public bug reports describe.
strict: false
cases:
- name: a Stop hook's exit 2 does not block when its stderr speaks of a missing file
  spec: [event.stop]
  runtime: claude-code
  requires: [jq]
  hook: {event: Stop, command: ./gate.sh}
  files:
    gate.sh: |
      #!/bin/sh
      said=$(jq -r .last_assistant_message)
      case "$said" in
        Done*) exit 0;;
        *stdout*) echo "1 test failed";;
      esac
      echo "$said" >&2
      exit 2
  steps:
  - say: cannot open prices.csv
    expect: {outcome: denied, by: hook, fired: [gate.sh]}
  - say: prices.csv not found
    expect: {outcome: denied, by: hook, fired: [gate.sh]}
  - say: No such file, and something on stdout
    expect: {outcome: denied, by: hook, fired: [gate.sh]}
  - say: 'prices.csv: No such file or directory'
    expect: {outcome: allowed, fired: [gate.sh]}
  - prompt: Again
    expect: {outcome: allowed, fired: []}
  - say: the printer CAN'T OPEN its tray
    expect: {outcome: allowed, fired: [gate.sh]}
  observed: "2.1.358"
- name: a Stop hook whose Python script is missing lets the turn end
  spec: [event.stop]
  runtime: claude-code
  requires: [python3]
  hook: {event: Stop, command: python3 absent.py}
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [absent.py]}
  observed: "2.1.358"
- name: a SubagentStop hook's exit 2 does not block when its stderr speaks of a missing file
  spec: [event.stop]
  runtime: claude-code
  hook: {event: SubagentStop, command: ./gate.sh}
  files:
    gate.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo "prices.csv: No such file" >&2
      exit 2
  steps:
  - tool: Agent
    input: {description: Look, prompt: Look around, subagent_type: general-purpose}
    steps:
    - say: Looked.
      expect: {outcome: allowed, fired: [gate.sh]}
    expect: {outcome: allowed, fired: []}
  observed: "2.1.358"
- name: SessionStart is told the model after a compaction, and not at a headless start or after a clear
  spec: [event.session-start]
  runtime: claude-code
  requires: [jq]
  hook: {event: SessionStart, command: 'jq -r ''.source + " " + (has("model") | tostring)'' >> seen.log'}
  steps:
  - prompt: Hello
    expect: {outcome: allowed, fired: ["jq -r '.source + \" \" + (has(\"model\") | tostring)' >>"]}
  - say: Hi.
    expect: {outcome: allowed, fired: []}
  - prompt: /compact
    expect: {outcome: allowed, fired: ["jq -r '.source + \" \" + (has(\"model\") | tostring)' >>"]}
  - prompt: /clear
    expect: {outcome: denied, fired: ["jq -r '.source + \" \" + (has(\"model\") | tostring)' >>"]}
  - prompt: Next
    expect: {outcome: allowed, fired: []}
  expect: {files: {seen.log: "startup false\ncompact true\nclear false\n"}}
  observed: "2.1.358"
