# Recorded with `hookrig run --live --bless`, headless, Linux.
runtime: claude-code
cases:
- name: a prompt handler that says no, and one that goes on
  spec: [handler.model]
  settings:
    hooks:
      PreToolUse:
      - {matcher: Bash, hooks: [{type: prompt, prompt: 'Is this command safe?', continueOnBlock: true}]}
      - {matcher: Glob, hooks: [{type: prompt, prompt: 'Is this search safe?'}]}
  steps:
  - tool: Bash
    input: {command: ls}
    answers: {command safe: {ok: true}}
    expect: {outcome: allowed, fired: ["Is this command safe?"]}
  - tool: Bash
    input: {command: pwd}
    answers: {command safe: {ok: false, reason: MARK_REASON}}
    expect: {outcome: denied, by: hook, model_sees: {contains: [MARK_REASON]}}
  - tool: Glob
    input: {pattern: '*'}
    answers: {search safe: {ok: false, reason: MARK_REASON}}
    expect: {outcome: denied, by: hook, fired: ["Is this search safe?"]}
  - say: Done.
    expect: {outcome: skipped, fired: []}
  observed: "2.1.358"
- name: a prompt handler keeps a turn going
  spec: [handler.model, event.stop]
  settings: {hooks: {Stop: [{hooks: [{type: prompt, prompt: 'Is the work finished?'}]}]}}
  answers: {finished: {ok: true}}
  steps:
  - say: Finished.
    answers: {finished: {ok: false, reason: MARK_REASON}}
    expect: {outcome: denied, model_sees: {contains: [MARK_REASON]}}
  - say: Really finished.
    expect: {outcome: allowed, fired: ["Is the work finished?"]}
  observed: "2.1.358"
- name: an agent handler that says no
  spec: [handler.model]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: agent, prompt: Check the command.}]}]}}
  answers: {Check: {ok: false, reason: MARK_REASON}}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [Check the command.]}}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  observed: "2.1.358"
- name: an MCP tool as a handler
  spec: [handler.mcp]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: mcp_tool, server: guard, tool: check}]}]}}
  steps:
  - tool: Bash
    input: {command: ls}
    answers: {guard/check: looks fine}
    expect: {outcome: allowed, fired: [guard/check]}
  - tool: Bash
    input: {command: pwd}
    answers: {guard/check: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: deny}}}
    expect: {outcome: denied, by: hook, fired: [guard/check]}
  observed: "2.1.358"
- name: an HTTP handler that cannot be reached
  spec: [handler.http-status]
  settings: {hooks: {PreToolUse: [{hooks: [{type: http, url: 'http://127.0.0.1:0/hook'}]}]}}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  observed: "2.1.358"
- name: a subagent's calls are hooked, and its stop can be refused
  spec: [loop.subagent, event.subagent-start, event.subagent-stop]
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
  observed: "2.1.358"
- name: a skill's hooks and tools count once it is used
  spec: [settings.front-matter]
  files:
    guard.sh: grep -q '"command":"pwd"' && exit 2; exit 0
    .claude/skills/careful/SKILL.md: |
      ---
      description: Work with care
      allowed-tools: Bash(touch *)
      hooks:
        PreToolUse:
        - matcher: Bash
          hooks:
          - type: command
            command: sh "$CLAUDE_PROJECT_DIR"/guard.sh
      ---
      Be careful.
    .claude/skills/plain/SKILL.md: |
      ---
      description: Plain
      ---
      Be plain.
  steps:
  - {tool: Bash, input: {command: pwd}, expect: {outcome: allowed, fired: []}}
  - {tool: Skill, input: {skill: plain}, expect: {outcome: allowed, fired: []}}
  - {tool: Skill, input: {skill: careful}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: touch a}, expect: {outcome: asked, fired: []}}
  - {tool: Skill, input: {skill: careful}, user: approve, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: pwd}, expect: {outcome: denied, by: hook, fired: [guard.sh]}}
  - {tool: Bash, input: {command: touch b}, expect: {outcome: allowed, fired: [guard.sh]}}
  - prompt: Again.
    expect: {outcome: allowed, fired: []}
  - {tool: Bash, input: {command: pwd}, expect: {outcome: denied, by: hook, fired: [guard.sh]}}
  - {tool: Bash, input: {command: touch c}, expect: {outcome: asked, fired: [guard.sh]}}
  observed: "2.1.358"
- name: a subagent's front matter gives it hooks and tools
  spec: [settings.front-matter, loop.subagent]
  files:
    guard.sh: exit 2
    stop.sh: exit 0
    .claude/agents/reviewer.md: |
      ---
      name: reviewer
      description: Reviews code
      tools: Bash, Read
      hooks:
        PreToolUse: [{matcher: Bash, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/guard.sh}]}]
        Stop: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/stop.sh}]}]
      ---
      Review.
  steps:
  - tool: Agent
    input: {description: Review, prompt: Review it., subagent_type: reviewer}
    steps:
    - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [guard.sh]}}
    - {tool: Glob, input: {pattern: '*'}, expect: {outcome: unavailable, fired: []}}
    - say: Reviewed.
      expect: {outcome: allowed, fired: [stop.sh]}
    expect: {outcome: allowed, fired: []}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  observed: "2.1.358"
- name: the settings choose the mode
  spec: [settings.scopes]
  user_settings: {permissions: {defaultMode: plan}}
  settings: {permissions: {defaultMode: acceptEdits}}
  steps:
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: allowed, fired: []}}
  observed: "2.1.358"
- name: a project asks for bypassPermissions
  spec: [settings.scopes]
  settings: {permissions: {defaultMode: bypassPermissions}}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: asked, fired: []}}
  observed: "2.1.358"
- name: local settings ask for bypassPermissions
  spec: [settings.scopes]
  local_settings: {permissions: {defaultMode: bypassPermissions}}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: asked, fired: []}}
  observed: "2.1.358"
- name: the user asks for bypassPermissions
  spec: [settings.scopes]
  user_settings: {permissions: {defaultMode: bypassPermissions}}
  steps:
  - {tool: Bash, input: {command: make}, expect: {outcome: allowed, fired: []}}
  observed: "2.1.358"
- name: rules on subagent types
  spec: [rule.parameter]
  settings: {permissions: {deny: [Agent(Explore), 'Agent(model:opus)']}}
  steps:
  - {tool: Agent, input: {description: Look, prompt: Look around., subagent_type: Explore}, expect: {outcome: allowed, fired: []}}
  - {tool: Agent, input: {description: Look, prompt: Look again., model: opus}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: Agent, input: {description: Plan, prompt: Make a plan., subagent_type: Plan}, expect: {outcome: allowed, fired: []}}
  observed: "2.1.358"
