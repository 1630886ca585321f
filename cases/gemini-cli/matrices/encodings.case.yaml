# Settings and policy files that are not plain UTF-8.
runtime: gemini-cli
observed: 0.72.0
strict: false
mode: yolo
spec: [gemini.policy-file]
files:
  policy: |
    [[rule]]
    toolName = "run_shell_command"
    commandPrefix = "touch"
    decision = "deny"
    priority = 100
cases:
- name: Latin-1 in the settings and in a policy is harmless
  spec: [gemini.settings, gemini.policy-file]
  setup: |
    mkdir -p .gemini ~/.gemini/policies
    printf '# r\350gles\n' | cat - policy > ~/.gemini/policies/a.toml
    printf '{"_":"r\350gles","hooks":{"BeforeTool":[{"hooks":[{"type":"command","command":"! grep -q mkdir || { echo no >&2; exit 2; }"}]}]}}' > .gemini/settings.json
  steps:
  - {tool: run_shell_command, input: {command: touch a}, expect: {outcome: denied, by: rule}}
  - {tool: run_shell_command, input: {command: mkdir a}, expect: {outcome: denied, by: hook}}
- name: a policy in UTF-16 is dropped
  requires: [iconv]
  setup: mkdir -p ~/.gemini/policies; iconv -t UTF-16 policy > ~/.gemini/policies/a.toml
  steps: [{tool: run_shell_command, input: {command: touch a}, expect: {outcome: allowed}}]
