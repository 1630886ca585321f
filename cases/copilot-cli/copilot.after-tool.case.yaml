# Hooks after a call.
runtime: copilot-cli
observed: 1.0.102
strict: false
spec: [copilot.after-tool]
cases:
- name: postToolUse answers
  mode: yolo
  settings: {version: 1, hooks: {postToolUse: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      context) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"}}' ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      result) echo '{"modifiedResult":{"resultType":"success","textResultForLlm":"MARK_NEW"}}' ;;
      esac
    out.txt: |
      MARK_OUTPUT
  steps:
  - tool: bash
    input: {command: touch context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_OUTPUT], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}}
  - tool: bash
    input: {command: touch nested; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR]}}
  - tool: bash
    input: {command: touch block; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_STDERR]}}
  - tool: bash
    input: {command: touch two; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR]}}
  - tool: bash
    input: {command: touch result; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON, MARK_STDERR]}}
- name: PostToolUse answers in Claude Code's settings
  mode: yolo
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      context) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"}}' ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      result) echo '{"modifiedResult":{"resultType":"success","textResultForLlm":"MARK_NEW"}}' ;;
      esac
    out.txt: |
      MARK_OUTPUT
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - tool: bash
    input: {command: touch context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_OUTPUT], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR]}}
  - tool: bash
    input: {command: touch nested; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR]}}
  - tool: bash
    input: {command: touch block; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_STDERR]}}
  - tool: bash
    input: {command: touch two; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR]}}
  - tool: bash
    input: {command: touch result; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON, MARK_STDERR]}}
- name: odd answers under postToolUse
  settings: {version: 1, hooks: {postToolUse: [{bash: ./a.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      bare-block) echo '{"decision":"block"}' ;;
      empty-reason) echo '{"decision":"block","reason":""}' ;;
      deny) echo '{"decision":"deny","reason":"MARK_REASON"}' ;;
      block-context) echo '{"decision":"block","reason":"MARK_REASON","additionalContext":"MARK_CONTEXT"}' ;;
      block-result) echo '{"decision":"block","reason":"MARK_REASON","modifiedResult":{"resultType":"success","textResultForLlm":"MARK_NEW"}}' ;;
      result-context) echo '{"modifiedResult":{"resultType":"success","textResultForLlm":"MARK_NEW"},"additionalContext":"MARK_CONTEXT"}' ;;
      failure) echo '{"modifiedResult":{"resultType":"failure","textResultForLlm":"MARK_NEW"}}' ;;
      denied) echo '{"modifiedResult":{"resultType":"denied","textResultForLlm":"MARK_NEW"}}' ;;
      untyped) echo '{"modifiedResult":{"textResultForLlm":"MARK_NEW"}}' ;;
      result-text) echo '{"modifiedResult":"MARK_NEW"}' ;;
      no-text) echo '{"modifiedResult":{"resultType":"success"}}' ;;
      snake) echo '{"modifiedResult":{"result_type":"success","text_result_for_llm":"MARK_NEW"}}' ;;
      claude) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"MARK_NEW"}}' ;;
      context-2) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 2 ;;
      context-1) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 1 ;;
      block-2) echo '{"decision":"block","reason":"MARK_REASON"}'; exit 2 ;;
      text) echo MARK_STDOUT ;;
      stop) echo '{"continue":false,"stopReason":"MARK_REASON"}' ;;
      suppress) echo '{"suppressOutput":true}' ;;
      message) echo '{"systemMessage":"MARK_REASON"}' ;;
      esac
    out.txt: |
      MARK_OUTPUT
    failure.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch bare-block; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch empty-reason; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch deny; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch block-context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch block-result; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch result-context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_NEW], lacks: [MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch failure; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch denied; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch untyped; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch result-text; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch no-text; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch snake; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch claude; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch context-2; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_OUTPUT], lacks: [MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch context-1; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch block-2; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch text; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch stop; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch suppress; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch message; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
- name: odd answers under PostToolUse
  settings: {version: 1, hooks: {PostToolUse: [{bash: ./a.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      bare-block) echo '{"decision":"block"}' ;;
      empty-reason) echo '{"decision":"block","reason":""}' ;;
      deny) echo '{"decision":"deny","reason":"MARK_REASON"}' ;;
      block-context) echo '{"decision":"block","reason":"MARK_REASON","additionalContext":"MARK_CONTEXT"}' ;;
      block-result) echo '{"decision":"block","reason":"MARK_REASON","modifiedResult":{"resultType":"success","textResultForLlm":"MARK_NEW"}}' ;;
      result-context) echo '{"modifiedResult":{"resultType":"success","textResultForLlm":"MARK_NEW"},"additionalContext":"MARK_CONTEXT"}' ;;
      failure) echo '{"modifiedResult":{"resultType":"failure","textResultForLlm":"MARK_NEW"}}' ;;
      denied) echo '{"modifiedResult":{"resultType":"denied","textResultForLlm":"MARK_NEW"}}' ;;
      untyped) echo '{"modifiedResult":{"textResultForLlm":"MARK_NEW"}}' ;;
      result-text) echo '{"modifiedResult":"MARK_NEW"}' ;;
      no-text) echo '{"modifiedResult":{"resultType":"success"}}' ;;
      snake) echo '{"modifiedResult":{"result_type":"success","text_result_for_llm":"MARK_NEW"}}' ;;
      claude) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"MARK_NEW"}}' ;;
      context-2) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 2 ;;
      context-1) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 1 ;;
      block-2) echo '{"decision":"block","reason":"MARK_REASON"}'; exit 2 ;;
      text) echo MARK_STDOUT ;;
      stop) echo '{"continue":false,"stopReason":"MARK_REASON"}' ;;
      suppress) echo '{"suppressOutput":true}' ;;
      message) echo '{"systemMessage":"MARK_REASON"}' ;;
      esac
    out.txt: |
      MARK_OUTPUT
    failure.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch bare-block; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch empty-reason; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch deny; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch block-context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch block-result; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch result-context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_NEW], lacks: [MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch failure; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch denied; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch untyped; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch result-text; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch no-text; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch snake; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch claude; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch context-2; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_OUTPUT], lacks: [MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch context-1; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch block-2; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_NEW, MARK_OUTPUT, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch text; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch stop; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch suppress; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: bash
    input: {command: touch message; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
- name: several hooks after a call
  settings: {version: 1, hooks: {postToolUse: [{bash: ./a.sh}, {bash: ./b.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    out.txt: |
      MARK_OUTPUT
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      context-*) echo '{"additionalContext":"MARK_FIRST"}' ;;
      block-*) echo '{"decision":"block","reason":"MARK_FIRST"}' ;;
      result-*) echo '{"modifiedResult":{"resultType":"success","textResultForLlm":"MARK_FIRST"}}' ;;
      crash-*) exit 1 ;;
      failure-*) echo '{"modifiedResult":{"resultType":"failure","textResultForLlm":"MARK_FIRST"}}' ;;
      esac
    b.sh: |
      #!/bin/sh
      input=$(cat)
      case $input in
      *-look*MARK_FIRST*) echo '{"additionalContext":"MARK_SAW"}' ;;
      *-context*) echo '{"additionalContext":"MARK_SECOND"}' ;;
      *-block*) echo '{"decision":"block","reason":"MARK_SECOND"}' ;;
      *-result*) echo '{"modifiedResult":{"resultType":"success","textResultForLlm":"MARK_SECOND"}}' ;;
      esac
    failure.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch context-context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST, MARK_OUTPUT, MARK_SECOND], lacks: [MARK_SAW]}}
  - tool: bash
    input: {command: touch block-context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_OUTPUT, MARK_SAW, MARK_SECOND]}}
  - tool: bash
    input: {command: touch context-block; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST, MARK_OUTPUT, MARK_SAW]}}
  - tool: bash
    input: {command: touch result-result; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST, MARK_OUTPUT, MARK_SAW]}}
  - tool: bash
    input: {command: touch result-look; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST, MARK_SAW], lacks: [MARK_OUTPUT, MARK_SECOND]}}
  - tool: bash
    input: {command: touch crash-context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_OUTPUT, MARK_SECOND], lacks: [MARK_FIRST, MARK_SAW]}}
  - tool: bash
    input: {command: touch block-block; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_OUTPUT, MARK_SAW, MARK_SECOND]}}
  - tool: bash
    input: {command: touch result-block; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST, MARK_OUTPUT, MARK_SAW]}}
  - tool: bash
    input: {command: touch block-result; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_OUTPUT, MARK_SAW, MARK_SECOND]}}
  - tool: bash
    input: {command: touch failure-context; cat out.txt, description: Run it}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST, MARK_SECOND], lacks: [MARK_OUTPUT, MARK_SAW]}}
- name: context after a call is cut, and a list is dropped
  spec: [copilot.after-tool, copilot.tool-failure]
  settings:
    hooks:
      postToolUse: [{bash: ./long.sh MARK_A MARK_B}, {bash: ./list.sh}, {bash: ./long.sh MARK_C MARK_D}]
      postToolUseFailure: [{bash: ./long.sh MARK_A MARK_B}, {bash: ./long.sh MARK_C MARK_D}]
  files:
    long.sh: |
      #!/bin/sh
      printf '{"additionalContext": "%s %06000d %s"}' "$1" 0 "$2"
    list.sh: |
      #!/bin/sh
      echo '{"additionalContext": ["MARK_LIST"]}'
  steps:
  - tool: bash
    input: {command: ls, description: Run it}
    expect: {outcome: allowed, model_sees: {contains: [MARK_A, MARK_B, MARK_C], lacks: [MARK_D, MARK_LIST]}}
  - tool: view
    input: {path: '{{project}}/missing.txt'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, model_sees: {contains: [MARK_A, MARK_B, MARK_C], lacks: [MARK_D]}}
