# The clause codex.plugin of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a plugin's hooks run with its folders
  spec: [codex.plugin]
  plugin: plugins/usual
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {outcome: denied, by: hook, fired: [guard.sh], model_sees: {contains: ['same root, same data']}}
- name: hooks that a manifest names take the place of the usual file
  spec: [codex.plugin]
  plugin: plugins/named
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {fired: [': named']}
- name: Claude Code's manifest will do, with its hooks inside it
  spec: [codex.plugin]
  plugin: plugins/inline
  steps:
  - tool: Bash
    input: {command: 'true'}
    expect: {fired: [': inline']}
