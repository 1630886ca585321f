# Hooks at the end of a turn.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.stop]
cases:
- name: agentStop blocks once
  settings: {version: 1, hooks: {agentStop: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_REASON"}'
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Tested.
    expect: {outcome: allowed, fired: [a.sh]}
- name: Stop with exit 2 in Claude Code's settings
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo MARK_STDERR >&2; exit 2
    .claude/settings.json: |
      {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [a.sh]}
  - say: Tested.
    expect: {outcome: skipped}
- name: a Stop hook that always blocks
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"block","reason":"more"}'
    .claude/settings.json: |
      {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - say: Again.
    expect: {outcome: allowed, fired: [a.sh]}
  - say: Again.
    expect: {outcome: skipped}
- name: Stop with a block with no reason
  strict: false
  settings: {version: 1, hooks: {Stop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block"}'
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [a.sh]}
  - say: Tested.
    expect: {outcome: skipped}
- name: Stop with a block with an empty reason
  strict: false
  settings: {version: 1, hooks: {Stop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":""}'
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [a.sh]}
  - say: Tested.
    expect: {outcome: skipped}
- name: Stop with a block and exit 2
  settings: {version: 1, hooks: {Stop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_REASON"}'; exit 2
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Tested.
    expect: {outcome: allowed, fired: [a.sh]}
- name: Stop with a block and exit 1
  strict: false
  settings: {version: 1, hooks: {Stop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_REASON"}'; exit 1
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [a.sh]}
  - say: Tested.
    expect: {outcome: skipped}
- name: Stop with a denial
  strict: false
  settings: {version: 1, hooks: {Stop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"deny","reason":"MARK_REASON"}'
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [a.sh]}
  - say: Tested.
    expect: {outcome: skipped}
- name: Stop with a nested block
  strict: false
  settings: {version: 1, hooks: {Stop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"hookSpecificOutput":{"hookEventName":"Stop","decision":"block","reason":"MARK_REASON"}}'
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [a.sh]}
  - say: Tested.
    expect: {outcome: skipped}
- name: Stop with context
  settings: {version: 1, hooks: {Stop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"additionalContext":"MARK_CONTEXT"}'
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [a.sh]}
  - say: Tested.
    expect: {outcome: skipped}
- name: Stop with a block, context and continue false
  settings: {version: 1, hooks: {Stop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_REASON","continue":false,"additionalContext":"MARK_CONTEXT"}'
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT]}}
  - say: Tested.
    expect: {outcome: allowed, fired: [a.sh]}
- name: two stop hooks block
  settings: {version: 1, hooks: {agentStop: [{bash: ./a.sh}, {bash: ./b.sh}], userPromptSubmitted: [{bash: ./prompt.sh}], userPromptTransformed: [{bash: ./transformed.sh}], sessionEnd: [{bash: ./end.sh}], sessionStart: [{bash: ./start.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_FIRST"}'
    b.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_SECOND"}'
    end.sh: "#!/bin/sh\nexit 0\n"
    prompt.sh: "#!/bin/sh\nexit 0\n"
    start.sh: "#!/bin/sh\nexit 0\n"
    transformed.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [a.sh, b.sh, prompt.sh, transformed.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST]}}
  - say: Tested.
    expect: {outcome: allowed, fired: [a.sh, b.sh, end.sh]}
- name: a stop hook blocks and the next allows
  settings: {version: 1, hooks: {agentStop: [{bash: ./a.sh}, {bash: ./b.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"allow"}'
  steps:
  - say: Finished.
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
  - say: Tested.
    expect: {outcome: skipped}
- name: calls between blocked stops
  settings: {version: 1, hooks: {agentStop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo '{"decision":"block","reason":"more"}'
  steps:
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: allowed, fired: []}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: allowed, fired: []}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: allowed, fired: []}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: allowed, fired: []}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: allowed, fired: []}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: allowed, fired: []}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: allowed, fired: []}
  - say: Again.
    expect: {outcome: denied, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: allowed, fired: []}
  - say: Again.
    expect: {outcome: allowed, fired: [a.sh]}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: skipped}
  - say: Again.
    expect: {outcome: skipped}
  - tool: view
    input: {path: '{{project}}/a.sh'}
    expect: {outcome: skipped}
- name: stop_hook_active lasts through a call
  settings: {version: 1, hooks: {agentStop: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_REASON"}'
  steps:
  - say: One.
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - say: Two.
    expect: {outcome: allowed, fired: [a.sh]}
  - prompt: Next.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_REASON]}}
  - say: Three.
    expect: {outcome: denied, fired: [a.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Four.
    expect: {outcome: allowed, fired: [a.sh]}
- name: the reason of a blocked stop is refused as a prompt
  settings: {version: 1, hooks: {agentStop: [{bash: ./a.sh}], userPromptSubmitted: [{bash: ./b.sh}], sessionEnd: [{bash: ./end.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"try again MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      again) echo '{"decision":"block","reason":"MARK_REFUSED"}' ;;
      esac
    end.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - say: One.
    expect: {outcome: allowed, fired: [a.sh, b.sh, end.sh]}
  - say: Two.
    expect: {outcome: skipped}
- name: the reason of a blocked stop is rewritten as a prompt
  settings: {version: 1, hooks: {agentStop: [{bash: ./a.sh}], userPromptSubmitted: [{bash: ./b.sh}], sessionEnd: [{bash: ./end.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"try again MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      again) echo '{"modifiedPrompt":"MARK_NEW","additionalContext":"MARK_CONTEXT"}' ;;
      esac
    end.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - say: One.
    expect: {outcome: denied, fired: [a.sh, b.sh], model_sees: {contains: [MARK_CONTEXT, MARK_NEW], lacks: [MARK_REASON]}}
  - say: Two.
    expect: {outcome: allowed, fired: [a.sh, end.sh]}
- name: a stop hook blocks and the next prints an empty object
  settings: {version: 1, hooks: {agentStop: [{bash: ./a.sh}, {bash: ./b.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{}'
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Tested.
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
- name: a stop hook blocks and the next fails
  strict: false
  settings: {version: 1, hooks: {agentStop: [{bash: ./a.sh}, {bash: ./b.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      echo '{"decision":"block","reason":"MARK_REASON"}'
    b.sh: |
      #!/bin/sh
      grep -q '"stop_hook_active":true' && exit 0
      exit 1
  steps:
  - say: Finished.
    expect: {outcome: denied, fired: [a.sh, b.sh], model_sees: {contains: [MARK_REASON]}}
  - say: Tested.
    expect: {outcome: allowed, fired: [a.sh, b.sh]}
