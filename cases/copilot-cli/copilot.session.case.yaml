# Hooks at the start of a session.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.session]
cases:
- name: sessionStart context, at a start and a resume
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
