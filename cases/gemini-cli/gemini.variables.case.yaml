# The clause gemini.variables of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.variables]
observed: 0.72.0
requires: [bash]
cases:
- name: 'a default in a variable of the settings'
  mode: yolo
  settings: {hooks: {BeforeTool: [{hooks: [{type: command, command: '[ ''${NOT_SET:-on}'' = on ] && { echo refused >&2; exit 2; }; exit 0'}]}]}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: ['[ ''${NOT_SET:-on}'' = on ] && { echo refused >&2; exit 2; };']}
- name: variables are filled into the settings as they load
  mode: yolo
  env: {SET: set, EMPTY: '', TOOL: read_file, HIDDEN: glob, FLAG: 'true'}
  files:
    show.sh: |
      #!/bin/sh
      echo "got[$*]" >&2
      exit 2
    .env: |
      # a comment
      export FILE=dotenv
      QUOTED="two words" # why
      SET=loses
  settings:
    tools: {exclude: ['$HIDDEN']}
    hooks:
      BeforeTool:
      - matcher: 'shell|${TOOL}'
        hooks:
        - type: command
          env: {OWN: from-handler, BOTH: '${SET}-too'}
          command: "./show.sh '$SET' '${SET}' '${UNSET:-fallback}' '${EMPTY:-fallback}' '$UNSET' '${UNSET}' '$FILE' '$QUOTED' $OWN $BOTH"
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: denied
      model_sees: {contains: ['got[set set fallback fallback $UNSET ${UNSET} dotenv two words from-handler set-too]']}
  - tool: read_file
    input: {file_path: show.sh}
    expect: {outcome: denied, model_sees: {lacks: [policy]}}
  - tool: glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, fired: []}
- name: "a default hides the hook's own variable from the shell"
  mode: yolo
  files:
    show.sh: |
      #!/bin/sh
      echo "got[$*]" >&2
      exit 2
  settings:
    hooks:
      BeforeTool:
      - hooks:
        - type: command
          command: "./show.sh ${GEMINI_PROJECT_DIR:-.} '${GEMINI_PROJECT_DIR}' \"$GEMINI_PROJECT_DIR\" $GEMINI_CWD_X '$HOME'"
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: denied
      model_sees: {contains: ['got[. ${GEMINI_PROJECT_DIR} {{project}} {{project}}_X {{home}}]']}
