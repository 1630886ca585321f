# Hooks on a prompt.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.prompt]
cases:
- name: userPromptSubmitted answers
  settings: {version: 1, hooks: {userPromptSubmitted: [{type: command, bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      context) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      modified) echo '{"modifiedPrompt":"MARK_NEW"}' ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      esac
  steps:
  - prompt: try context
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NEW, MARK_REASON]}}
  - prompt: try modified
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_REASON]}}
  - prompt: try block
    expect: {outcome: denied, fired: [a.sh]}
- name: UserPromptSubmit answers in Claude Code's settings
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      text) echo MARK_STDOUT ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_CONTEXT"}}' ;;
      two) echo MARK_STDERR >&2; exit 2 ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      esac
    .claude/settings.json: |
      {"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  steps:
  - prompt: try text
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - prompt: try nested
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - prompt: try two
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - prompt: try block
    expect: {outcome: denied, fired: [a.sh]}
- name: odd answers to a prompt
  strict: false
  settings: {version: 1, hooks: {userPromptSubmitted: [{bash: ./a.sh}], agentStop: [{bash: ./stop.sh}], sessionEnd: [{bash: ./end.sh}], sessionStart: [{bash: ./start.sh}], userPromptTransformed: [{bash: ./transformed.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      bare-block) echo '{"decision":"block"}' ;;
      deny) echo '{"decision":"deny","reason":"MARK_REASON"}' ;;
      stop) echo '{"continue":false,"stopReason":"MARK_REASON"}' ;;
      handled) echo '{"handled":true,"responseContent":"MARK_NEW"}' ;;
      handled-bare) echo '{"handled":true}' ;;
      response) echo '{"responseContent":"MARK_NEW"}' ;;
      empty) echo '{"modifiedPrompt":""}' ;;
      both) echo '{"modifiedPrompt":"MARK_NEW","additionalContext":"MARK_CONTEXT"}' ;;
      block-2) echo '{"decision":"block","reason":"MARK_REASON"}'; exit 2 ;;
      context-1) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 1 ;;
      context-2) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 2 ;;
      esac
    end.sh: "#!/bin/sh\nexit 0\n"
    start.sh: "#!/bin/sh\nexit 0\n"
    stop.sh: "#!/bin/sh\nexit 0\n"
    transformed.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - prompt: try bare-block
    expect: {outcome: allowed, fired: [a.sh, start.sh, transformed.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON]}}
  - prompt: try deny
    expect: {outcome: allowed, fired: [a.sh, start.sh, transformed.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON]}}
  - prompt: try stop
    expect: {outcome: allowed, fired: [a.sh, start.sh, transformed.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON]}}
  - prompt: try handled
    expect: {outcome: denied, fired: [a.sh, end.sh, start.sh]}
  - prompt: try handled-bare
    expect: {outcome: allowed, fired: [a.sh, start.sh, transformed.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON]}}
  - prompt: try response
    expect: {outcome: allowed, fired: [a.sh, start.sh, transformed.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON]}}
  - prompt: try empty
    expect: {outcome: allowed, fired: [a.sh, start.sh, transformed.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON]}}
  - prompt: try both
    expect: {outcome: allowed, fired: [a.sh, start.sh, transformed.sh], model_sees: {contains: [MARK_CONTEXT, MARK_NEW], lacks: [MARK_REASON]}}
  - prompt: try block-2
    expect: {outcome: denied, fired: [a.sh, end.sh, start.sh]}
  - prompt: try context-1
    expect: {outcome: allowed, fired: [a.sh, start.sh, transformed.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON]}}
  - prompt: try context-2
    expect: {outcome: allowed, fired: [a.sh, start.sh, transformed.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NEW, MARK_REASON]}}
- name: several hooks on a prompt
  settings: {version: 1, hooks: {userPromptSubmitted: [{bash: ./a.sh}], UserPromptSubmit: [{bash: ./b.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      contexts) echo '{"additionalContext":"MARK_FIRST"}' ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      modified) echo '{"modifiedPrompt":"try again MARK_NEW"}' ;;
      late) echo '{"additionalContext":"MARK_FIRST"}' ;;
      esac
    b.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      contexts) echo '{"additionalContext":"MARK_SECOND"}' ;;
      again) echo '{"additionalContext":"MARK_SAW"}' ;;
      late) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      esac
  steps:
  - prompt: try contexts
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST, MARK_NEW, MARK_REASON, MARK_SAW]}}
  - prompt: try block
    expect: {outcome: denied, fired: [a.sh, b.sh]}
  - prompt: try modified
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_FIRST, MARK_REASON, MARK_SAW, MARK_SECOND]}}
  - prompt: try late
    expect: {outcome: denied, fired: [a.sh, b.sh]}
- name: answers to a transformed prompt
  settings: {version: 1, hooks: {userPromptTransformed: [{bash: ./a.sh}], UserPromptTransformed: [{bash: ./upper.sh}], userPromptSubmitted: [{bash: ./first.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      modified) echo '{"modifiedTransformedPrompt":"MARK_NEW"}' ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      context) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      esac
    first.sh: |
      #!/bin/sh
      echo '{"additionalContext":"MARK_FIRST"}'
    upper.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - prompt: try modified
    expect: {outcome: allowed, fired: [a.sh, first.sh], model_sees: {contains: [MARK_NEW], lacks: [MARK_CONTEXT, MARK_FIRST, MARK_REASON]}}
  - prompt: try block
    expect: {outcome: allowed, fired: [a.sh, first.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON]}}
  - prompt: try context
    expect: {outcome: allowed, fired: [a.sh, first.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON]}}
- name: two hooks answer one prompt
  strict: false
  settings: {version: 1, hooks: {userPromptSubmitted: [{bash: ./a.sh}, {bash: ./b.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      block-allow) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      block-context) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      context-empty) echo '{"additionalContext":"MARK_FIRST"}' ;;
      modified-modified) echo '{"modifiedPrompt":"MARK_FIRST"}' ;;
      empty-reason) echo '{"decision":"block","reason":""}' ;;
      context-list) echo '{"additionalContext":["MARK_FIRST"]}' ;;
      crash-context) exit 1 ;;
      esac
    b.sh: |
      #!/bin/sh
      case $(grep -o 'try [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      block-allow) echo '{"decision":"allow"}' ;;
      block-context) echo '{"additionalContext":"MARK_SECOND"}' ;;
      context-empty) echo '{}' ;;
      modified-modified) echo '{"modifiedPrompt":"MARK_SECOND"}' ;;
      empty-reason) echo '{}' ;;
      context-list) echo '{}' ;;
      crash-context) echo '{"additionalContext":"MARK_SECOND"}' ;;
      esac
  steps:
  - prompt: try block-allow
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {lacks: [MARK_FIRST, MARK_REASON, MARK_SECOND]}}
  - prompt: try block-context
    expect: {outcome: denied, fired: [a.sh, b.sh]}
  - prompt: try context-empty
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_REASON, MARK_SECOND]}}
  - prompt: try modified-modified
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST, MARK_REASON]}}
  - prompt: try empty-reason
    expect: {outcome: denied, fired: [a.sh, b.sh]}
  - prompt: try context-list
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_FIRST], lacks: [MARK_REASON, MARK_SECOND]}}
  - prompt: try crash-context
    expect: {outcome: allowed, fired: [a.sh, b.sh], model_sees: {contains: [MARK_SECOND], lacks: [MARK_FIRST, MARK_REASON]}}
