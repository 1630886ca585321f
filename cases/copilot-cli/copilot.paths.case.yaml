# The allowed folders.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.paths]
cases:
- name: what lasts from one command to the next
  files:
    old.txt: "old\n"
    twice.txt: "old old\n"
    sub/a.txt: "old\n"
    ~/a.txt: "old\n"
    bin/curl: "#!/bin/sh\necho stub\n"
  steps:
  - tool: bash
    input: {command: cd sub, description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: cat a.txt, description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: cat ../old.txt, description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: cat old.txt, description: Run it}
    expect: {outcome: allowed}
- name: files and the temporary folder
  mode: allow-all-tools
  steps:
  - tool: bash
    input: {command: cat /tmp/nothing, description: Run it}
    expect: {outcome: asked}
  - tool: view
    input: {path: '{{home}}/.copilot/config.json'}
    expect: {outcome: asked}
  - tool: view
    input: {path: '{{home}}/.copilot/session-state'}
    expect: {outcome: asked}
