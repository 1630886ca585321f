# The clause loop.subagent of specs/loop.md.
runtime: claude-code
spec: [loop.subagent, event.subagent-start, event.subagent-stop]
observed: "2.1.358"
cases:
- name: a subagent's calls are hooked, and its stop can be refused
  settings:
    hooks:
      SubagentStart: [{matcher: Explore, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/start.sh}]}]
      SubagentStop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/stop.sh}]}]
      PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/guard.sh}]}]
  files:
    start.sh: exit 2
    stop.sh: grep -q '"stop_hook_active":true' || exit 2
    guard.sh: if grep -q '"agent_type":"Explore"'; then exit 2; fi
  steps:
  - tool: Agent
    input: {description: Look, prompt: Look around., subagent_type: Explore}
    steps:
    - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [guard.sh]}}
    - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: unavailable, fired: []}}
    - say: Nothing here.
      expect: {outcome: denied, by: hook, fired: [stop.sh]}
    - say: Still nothing.
      expect: {outcome: allowed, fired: [stop.sh]}
    expect: {outcome: allowed, fired: [start.sh]}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [guard.sh]}}
