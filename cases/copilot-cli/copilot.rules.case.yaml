# How rules are written.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.rules]
cases:
- name: rule syntax --deny-tool=
  args: [--deny-tool=]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed}
  - tool: create
    input: {path: '{{project}}/n.txt', file_text: hello}
    expect: {outcome: allowed}
- name: rule syntax --deny-tool=shell(a,b),write
  args: ['--deny-tool=shell(a,b),write']
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed}
  - tool: create
    input: {path: '{{project}}/n.txt', file_text: hello}
    expect: {outcome: denied, by: rule}
- name: rule syntax --deny-tool=shell(touch), write
  args: ['--deny-tool=shell(touch), write']
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: create
    input: {path: '{{project}}/n.txt', file_text: hello}
    expect: {outcome: denied, by: rule}
- name: rule syntax --deny-tool=Shell
  args: [--deny-tool=Shell]
  mode: yolo
  steps:
  - tool: bash
    input: {command: touch x, description: Run it}
    expect: {outcome: allowed}
  - tool: create
    input: {path: '{{project}}/n.txt', file_text: hello}
    expect: {outcome: allowed}
