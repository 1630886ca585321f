# The clause payload.response of specs/handlers.md.
runtime: claude-code
spec: [payload.response]
observed: 2.1.358
cases:
- name: file tools answer from the files
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  mode: acceptEdits
  settings: {hooks: {PostToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  files:
    hook.sh: |
      case $(cat) in
      *'"content":"two","numLines":1,"startLine":2'* | *'"lines":[" one","-two","+2"'* | *'"content":"a.txt:2:2"'* | *'"filenames":["a.txt"]'*) echo MARK_HOLDS >&2; exit 2 ;;
      esac
    a.txt: |
      one
      two
      three
  steps:
  - tool: Read
    input: {file_path: a.txt, offset: 2, limit: 1}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
  - tool: Read
    input: {file_path: a.txt}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {lacks: [MARK_HOLDS]}}
  - tool: Edit
    input: {file_path: a.txt, old_string: two, new_string: '2'}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
  - tool: Grep
    input: {pattern: '2', glob: '*.txt', output_mode: content}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
  - tool: Glob
    input: {pattern: '*.txt'}
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_HOLDS]}}
