# Calls that fail.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.tool-failure]
cases:
- name: answers under postToolUseFailure
  strict: false
  settings: {version: 1, hooks: {postToolUseFailure: [{bash: ./a.sh}]}}
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      context) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUseFailure","additionalContext":"MARK_CONTEXT"}}' ;;
      two) echo MARK_STDOUT; echo MARK_STDERR >&2; exit 2 ;;
      two-stdout) echo MARK_STDOUT; exit 2 ;;
      two-json) echo '{"additionalContext":"MARK_CONTEXT"}'; echo MARK_STDERR >&2; exit 2 ;;
      two-json-only) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 2 ;;
      one) echo MARK_STDERR >&2; exit 1 ;;
      text) echo MARK_STDOUT ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      result) echo '{"modifiedResult":{"resultType":"success","textResultForLlm":"MARK_NEW"}}' ;;
      esac
  mode: yolo
  steps:
  - tool: view
    input: {path: '{{project}}/touch context'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch nested'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch two'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch two-stdout'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch two-json'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch two-json-only'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch one'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch text'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch block'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch result'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
- name: answers under PostToolUseFailure
  strict: false
  files:
    a.sh: |
      #!/bin/sh
      case $(grep -o 'touch [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      context) echo '{"additionalContext":"MARK_CONTEXT"}' ;;
      nested) echo '{"hookSpecificOutput":{"hookEventName":"PostToolUseFailure","additionalContext":"MARK_CONTEXT"}}' ;;
      two) echo MARK_STDOUT; echo MARK_STDERR >&2; exit 2 ;;
      two-stdout) echo MARK_STDOUT; exit 2 ;;
      two-json) echo '{"additionalContext":"MARK_CONTEXT"}'; echo MARK_STDERR >&2; exit 2 ;;
      two-json-only) echo '{"additionalContext":"MARK_CONTEXT"}'; exit 2 ;;
      one) echo MARK_STDERR >&2; exit 1 ;;
      text) echo MARK_STDOUT ;;
      block) echo '{"decision":"block","reason":"MARK_REASON"}' ;;
      result) echo '{"modifiedResult":{"resultType":"success","textResultForLlm":"MARK_NEW"}}' ;;
      esac
    .claude/settings.json: |
      {"hooks": {"PostToolUseFailure": [{"hooks": [{"type": "command", "command": "./a.sh"}]}]}}
  mode: yolo
  steps:
  - tool: view
    input: {path: '{{project}}/touch context'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_CONTEXT], lacks: [MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch nested'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch two'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch two-stdout'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch two-json'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {contains: [MARK_STDERR], lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch two-json-only'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch one'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch text'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch block'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
  - tool: view
    input: {path: '{{project}}/touch result'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [a.sh], model_sees: {lacks: [MARK_CONTEXT, MARK_NEW, MARK_REASON, MARK_STDERR, MARK_STDOUT]}}
- name: file calls that fail in mode default
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    old.txt: "old\n"
    twice.txt: "old old\n"
    sub/a.txt: "old\n"
    ~/a.txt: "old\n"
    bin/curl: "#!/bin/sh\necho stub\n"
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
    pre.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - tool: create
    input: {path: '{{project}}/old.txt', file_text: hello}
    result: {error: Path already exists}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: create
    input: {path: '{{project}}/no/n.txt', file_text: hello}
    result: {error: Parent directory does not exist}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: create
    input: {path: '{{home}}/a.txt', file_text: hello}
    result: {error: Path already exists}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/missing.txt', old_str: old, new_str: 'old, edited'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: other, new_str: x}
    result: {error: No match found}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/twice.txt', old_str: old, new_str: 'old, edited'}
    result: {error: Multiple matches found}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: view
    input: {path: '{{home}}/missing.txt'}
    result: {error: Path does not exist}
    expect: {outcome: asked, fired: [pre.sh]}
  - tool: edit
    input: {path: '{{home}}/missing.txt', old_str: old, new_str: 'old, edited'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt'}
    result: {error: x}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old, new_str: old}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: create
    input: {path: relative.txt, file_text: hello}
    expect: {outcome: asked, fired: [ask.sh, pre.sh]}
  - tool: grep
    input: {pattern: x, paths: missing}
    result: {error: x}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: grep
    input: {pattern: nothing-here}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: glob
    input: {pattern: '*.none'}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: grep
    input: {pattern: old, path: '{{home}}'}
    expect: {outcome: asked, fired: [pre.sh]}
  - tool: glob
    input: {pattern: '*', path: '{{home}}'}
    expect: {outcome: asked, fired: [pre.sh]}
- name: file calls that fail in mode yolo
  settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
  files:
    old.txt: "old\n"
    twice.txt: "old old\n"
    sub/a.txt: "old\n"
    ~/a.txt: "old\n"
    bin/curl: "#!/bin/sh\necho stub\n"
    ask.sh: "#!/bin/sh\nexit 0\n"
    failure.sh: "#!/bin/sh\nexit 0\n"
    post.sh: "#!/bin/sh\nexit 0\n"
    pre.sh: "#!/bin/sh\nexit 0\n"
  mode: yolo
  steps:
  - tool: create
    input: {path: '{{project}}/old.txt', file_text: hello}
    result: {error: Path already exists}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: create
    input: {path: '{{project}}/no/n.txt', file_text: hello}
    result: {error: Parent directory does not exist}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: create
    input: {path: '{{home}}/a.txt', file_text: hello}
    result: {error: Path already exists}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/missing.txt', old_str: old, new_str: 'old, edited'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: other, new_str: x}
    result: {error: No match found}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/twice.txt', old_str: old, new_str: 'old, edited'}
    result: {error: Multiple matches found}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: view
    input: {path: '{{home}}/missing.txt'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{home}}/missing.txt', old_str: old, new_str: 'old, edited'}
    result: {error: Path does not exist}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt'}
    result: {error: x}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old, new_str: old}
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old}
    expect: {outcome: invalid, fired: [failure.sh, pre.sh]}
  - tool: create
    input: {path: relative.txt, file_text: hello}
    expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}
  - tool: grep
    input: {pattern: x, paths: missing}
    result: {error: x}
    expect: {outcome: allowed, fired: [failure.sh, pre.sh]}
  - tool: grep
    input: {pattern: nothing-here}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: glob
    input: {pattern: '*.none'}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: grep
    input: {pattern: old, path: '{{home}}'}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
  - tool: glob
    input: {pattern: '*', path: '{{home}}'}
    expect: {outcome: allowed, fired: [post.sh, pre.sh]}
