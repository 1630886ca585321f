# The clause codex.post-tool-use of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: PostToolUse exit codes
  strict: false
  spec: [codex.post-tool-use, codex.exit-code]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      text) echo MARK_STDOUT ;;
      one) echo MARK_STDERR >&2; exit 1 ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      silent-two) exit 2 ;;
      esac
    out.txt: |
      MARK_OUTPUT
  steps:
  - tool: Bash
    input: {command: touch text; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch one; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch two; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_OUTPUT, MARK_STDOUT]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_STDOUT]}}
  - tool: Bash
    input: {command: touch silent-two; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_STDERR, MARK_STDOUT]}, user_sees: {lacks: [MARK_STDERR, MARK_STDOUT]}}
- name: PostToolUse answers
  strict: false
  spec: [codex.post-tool-use]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      no-reason) echo '{"decision":"block"}' ;;
      context) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"}}' ;;
      both) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"},"decision":"block","reason":"MARK_REASON"}' ;;
      message) echo '{"systemMessage":"MARK_MESSAGE"}' ;;
      esac
    out.txt: |
      MARK_OUTPUT
  steps:
  - tool: Bash
    input: {command: touch block; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_OUTPUT]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE]}}
  - tool: Bash
    input: {command: touch no-reason; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON]}}
  - tool: Bash
    input: {command: touch context; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_OUTPUT], lacks: [MARK_MESSAGE, MARK_REASON]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON]}}
  - tool: Bash
    input: {command: touch both; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_REASON], lacks: [MARK_MESSAGE, MARK_OUTPUT]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE]}}
  - tool: Bash
    input: {command: touch message; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_REASON]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_REASON]}}
- name: a failing command fires PostToolUse
  spec: [codex.post-tool-use]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ./post.sh}]}], PostToolUseFailure: [{hooks: [{type: command, command: ./failure.sh}]}]}}
  files:
    post.sh: |
      #!/bin/sh
      exit 0
    failure.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: 'false'}
    result: {error: Process exited with code 1}
    expect: {outcome: allowed, fired: [post.sh]}
- name: two PostToolUse blocks
  spec: [codex.post-tool-use, codex.together]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    out.txt: |
      MARK_OUTPUT
    a.sh: |
      #!/bin/sh
      echo MARK_FIRST >&2
      exit 2
    b.sh: |
      #!/bin/sh
      echo MARK_SECOND >&2
      exit 2
  steps:
  - tool: Bash
    input: {command: touch x; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST, MARK_SECOND], lacks: [MARK_OUTPUT]}, user_sees: {contains: [MARK_FIRST, MARK_SECOND]}}
- name: PostToolUse with continue false replaces the output, and the turn goes on
  spec: [codex.post-tool-use]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      bare) echo '{"continue":false}' ;;
      stop) echo '{"continue":false,"stopReason":"MARK_STOP"}' ;;
      reason) echo '{"continue":false,"reason":"MARK_REASON"}' ;;
      both) echo '{"continue":false,"stopReason":"MARK_STOP","reason":"MARK_REASON"}' ;;
      block) echo '{"continue":false,"stopReason":"MARK_STOP","decision":"block","reason":"MARK_REASON"}' ;;
      no-reason) echo '{"continue":false,"stopReason":"MARK_STOP","decision":"block"}' ;;
      context) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"},"continue":false,"stopReason":"MARK_STOP"}' ;;
      suppress) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"},"continue":false,"stopReason":"MARK_STOP","suppressOutput":true}' ;;
      only-stop) echo '{"stopReason":"MARK_STOP"}' ;;
      blank-reason) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"},"continue":false,"stopReason":"MARK_STOP","decision":"block","reason":" "}' ;;
      esac
    out.txt: |
      MARK_OUTPUT
  steps:
  - tool: Bash
    input: {command: touch bare; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch stop; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON]}, user_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch reason; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch both; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_STOP]}, user_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch block; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_STOP]}, user_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch no-reason; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON]}, user_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch context; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_STOP], lacks: [MARK_OUTPUT, MARK_REASON]}, user_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch suppress; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON]}, user_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - tool: Bash
    input: {command: touch only-stop; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch blank-reason; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_OUTPUT, MARK_REASON]}, user_sees: {contains: [MARK_STOP], lacks: [MARK_CONTEXT, MARK_REASON]}}
- name: PostToolUse answers that are void
  strict: false
  spec: [codex.post-tool-use]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      suppress) echo '{"decision":"block","reason":"MARK_REASON","suppressOutput":true,"systemMessage":"MARK_MESSAGE"}' ;;
      stray) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"},"reason":"MARK_REASON"}' ;;
      no-reason) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"},"decision":"block"}' ;;
      mcp) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT","updatedMCPToolOutput":"MARK_NEW"},"systemMessage":"MARK_MESSAGE"}' ;;
      output) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT","updatedToolOutput":"MARK_NEW"},"systemMessage":"MARK_MESSAGE"}' ;;
      approve) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CONTEXT"},"decision":"approve","systemMessage":"MARK_MESSAGE"}' ;;
      stop-reason) echo '{"decision":"block","reason":"MARK_REASON","stopReason":"MARK_STOP"}' ;;
      other) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CONTEXT"}}' ;;
      esac
    out.txt: |
      MARK_OUTPUT
  steps:
  - tool: Bash
    input: {command: touch suppress; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch stray; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch no-reason; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch mcp; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}, user_sees: {contains: [MARK_MESSAGE], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch output; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch approve; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_OUTPUT], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}}
  - tool: Bash
    input: {command: touch stop-reason; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_OUTPUT, MARK_STOP]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_STOP]}}
  - tool: Bash
    input: {command: touch other; cat out.txt}
    result: |
      MARK_OUTPUT
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT, MARK_OUTPUT], lacks: [MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}, user_sees: {lacks: [MARK_CONTEXT, MARK_MESSAGE, MARK_NEW, MARK_REASON, MARK_STOP]}}
- name: a PostToolUse block beside continue false
  spec: [codex.post-tool-use, codex.together]
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ./a.sh}, {type: command, command: ./b.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      echo MARK_FIRST >&2; exit 2
    b.sh: |
      #!/bin/sh
      echo '{"continue":false,"stopReason":"MARK_SECOND"}'
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST, MARK_SECOND]}, user_sees: {contains: [MARK_FIRST, MARK_SECOND]}}
- name: PostToolUse on a patch and an MCP call
  strict: false
  spec: [codex.post-tool-use]
  mode: yolo
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: ./a.sh}]}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'File: [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      replace) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedMCPToolOutput":"MARK_NEW"}}' ;;
      esac
  steps:
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: block\n+hello\n*** End Patch"}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_NEW]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_NEW]}}
  - tool: mcp__db__query
    input: {sql: 'File: block'}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_REASON], lacks: [MARK_NEW]}, user_sees: {contains: [MARK_REASON], lacks: [MARK_NEW]}}
  - tool: mcp__db__query
    input: {sql: 'File: replace'}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_NEW, MARK_REASON]}, user_sees: {lacks: [MARK_NEW, MARK_REASON]}}
