# Hooks at the start of a session.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.session]
cases:
- name: sessionStart context, at a start and a resume
  strict: false
  settings: {version: 1, hooks: {sessionStart: [{bash: ./a.sh}, {bash: ./b.sh}, {bash: ./c.sh}, {bash: ./d.sh}, {type: prompt, prompt: MARK_PROMPT}], SessionStart: [{bash: ./e.sh}], sessionEnd: [{bash: ./end.sh}], agentStop: [{bash: ./stop.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      grep -q '"source":"resume"' && word=MARK_RESUMED || word=MARK_NEW
      echo '{"additionalContext":"'$word'"}'
    b.sh: |
      #!/bin/sh
      echo '{"additionalContext":"MARK_SECOND"}'
    c.sh: |
      #!/bin/sh
      echo '{"additionalContext":"MARK_TWO"}'; exit 2
    d.sh: |
      #!/bin/sh
      echo '{"decision":"block","reason":"MARK_REASON","continue":false}'
    e.sh: |
      #!/bin/sh
      echo '{"additionalContext":"MARK_UPPER"}'
    end.sh: "#!/bin/sh\nexit 0\n"
    stop.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - prompt: One.
    expect: {outcome: allowed, fired: [a.sh, b.sh, c.sh, d.sh, e.sh], model_sees: {contains: [MARK_NEW, MARK_SECOND, MARK_TWO, MARK_UPPER], lacks: [MARK_REASON, MARK_RESUMED]}}
  - say: Done.
    expect: {outcome: allowed, fired: [end.sh, stop.sh]}
  - prompt: Two.
    expect: {outcome: allowed, fired: [a.sh, b.sh, c.sh, d.sh, e.sh], model_sees: {lacks: [MARK_NEW, MARK_REASON, MARK_RESUMED, MARK_SECOND, MARK_TWO, MARK_UPPER]}}
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_NEW, MARK_REASON, MARK_RESUMED, MARK_SECOND, MARK_TWO, MARK_UPPER]}}
  - prompt: Three.
    expect: {outcome: allowed, fired: [a.sh, b.sh, c.sh, d.sh, e.sh], model_sees: {lacks: [MARK_NEW, MARK_REASON, MARK_RESUMED, MARK_SECOND, MARK_TWO, MARK_UPPER]}}
- name: every event of three turns, one of them blocked
  spec: [copilot.session, copilot.prompt]
  settings: {version: 1, hooks: {sessionStart: [{type: command, bash: ./sessionStart-hook.sh}], userPromptSubmitted: [{type: command, bash: ./userPromptSubmitted-hook.sh}], preToolUse: [{type: command, bash: ./preToolUse-hook.sh}], permissionRequest: [{type: command, bash: ./permissionRequest-hook.sh}], postToolUse: [{type: command, bash: ./postToolUse-hook.sh}], postToolUseFailure: [{type: command, bash: ./postToolUseFailure-hook.sh}], agentStop: [{type: command, bash: ./agentStop-hook.sh}], sessionEnd: [{type: command, bash: ./sessionEnd-hook.sh}], errorOccurred: [{type: command, bash: ./errorOccurred-hook.sh}], preCompact: [{type: command, bash: ./preCompact-hook.sh}], subagentStop: [{type: command, bash: ./subagentStop-hook.sh}]}}
  files:
    sessionStart-hook.sh: |
      #!/bin/sh
      exit 0
    userPromptSubmitted-hook.sh: |
      #!/bin/sh
      case $(grep -o 'word-[a-z0-9-]*' | head -n 1) in
        word-no) echo '{"decision":"block","reason":"MARK_NO","additionalContext":"MARK_CONTEXT"}' ;;
      esac
    preToolUse-hook.sh: |
      #!/bin/sh
      exit 0
    permissionRequest-hook.sh: |
      #!/bin/sh
      exit 0
    postToolUse-hook.sh: |
      #!/bin/sh
      exit 0
    postToolUseFailure-hook.sh: |
      #!/bin/sh
      exit 0
    agentStop-hook.sh: |
      #!/bin/sh
      exit 0
    sessionEnd-hook.sh: |
      #!/bin/sh
      exit 0
    errorOccurred-hook.sh: |
      #!/bin/sh
      exit 0
    preCompact-hook.sh: |
      #!/bin/sh
      exit 0
    subagentStop-hook.sh: |
      #!/bin/sh
      exit 0
  steps:
  - prompt: One.
    expect: {outcome: allowed, fired: [sessionStart-hook.sh, userPromptSubmitted-hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NO]}}
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: allowed, fired: [permissionRequest-hook.sh, postToolUse-hook.sh, preToolUse-hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NO]}}
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: asked, fired: [permissionRequest-hook.sh, preToolUse-hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NO]}}
  - prompt: word-no
    expect: {outcome: denied, fired: [sessionEnd-hook.sh, sessionStart-hook.sh, userPromptSubmitted-hook.sh]}
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: skipped}
  - prompt: Three.
    expect: {outcome: allowed, fired: [sessionStart-hook.sh, userPromptSubmitted-hook.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NO]}}
  - say: Done.
    expect: {outcome: allowed, fired: [agentStop-hook.sh, sessionEnd-hook.sh]}
