# Rules on reading and writing files.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.path-rules]
cases:
- name: write rules and paths
  args: [--deny-tool=write(sub/a.txt), --deny-tool=write(**/old.txt), --deny-tool=read(sub/*)]
  files:
    old.txt: "old\n"
    sub/a.txt: "old\n"
    sub/deep/a.txt: "old\n"
    Sub/A.txt: "old\n"
    other/sub/a.txt: "old\n"
  mode: yolo
  steps:
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: denied, by: rule}
  - tool: edit
    input: {path: '{{project}}/sub/a.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: denied, by: rule}
  - tool: edit
    input: {path: '{{project}}/sub/deep/a.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: allowed}
  - tool: edit
    input: {path: '{{project}}/Sub/A.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: allowed}
  - tool: edit
    input: {path: '{{project}}/other/sub/a.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: denied, by: rule}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: allowed}
  - tool: view
    input: {path: '{{project}}/sub/a.txt'}
    expect: {outcome: denied, by: rule}
  - tool: view
    input: {path: '{{project}}/sub/deep/a.txt'}
    expect: {outcome: allowed}
  - tool: view
    input: {path: '{{project}}/other/sub/a.txt'}
    expect: {outcome: denied, by: rule}
  - tool: view
    input: {path: '{{project}}/sub'}
    expect: {outcome: allowed}
- name: write rules and globs
  args: [--deny-tool=write(sub/*.txt), '--deny-tool=write(?.js)', --deny-tool=read(*.txt), --deny-tool=read(sub/), '--deny-tool=read([c].js)']
  files:
    old.txt: "old\n"
    sub/a.txt: "old\n"
    sub/deep/a.txt: "old\n"
    sub/b.md: "old\n"
    other/sub/a.txt: "old\n"
    c.js: "old\n"
  mode: yolo
  steps:
  - tool: edit
    input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: allowed}
  - tool: edit
    input: {path: '{{project}}/sub/a.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: denied, by: rule}
  - tool: edit
    input: {path: '{{project}}/sub/deep/a.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: allowed}
  - tool: edit
    input: {path: '{{project}}/sub/b.md', old_str: old, new_str: 'old, edited'}
    expect: {outcome: allowed}
  - tool: edit
    input: {path: '{{project}}/other/sub/a.txt', old_str: old, new_str: 'old, edited'}
    expect: {outcome: denied, by: rule}
  - tool: edit
    input: {path: '{{project}}/c.js', old_str: old, new_str: 'old, edited'}
    expect: {outcome: denied, by: rule}
  - tool: view
    input: {path: '{{project}}/old.txt'}
    expect: {outcome: denied, by: rule}
  - tool: view
    input: {path: '{{project}}/sub/a.txt'}
    expect: {outcome: denied, by: rule}
  - tool: view
    input: {path: '{{project}}/sub/deep/a.txt'}
    expect: {outcome: denied, by: rule}
  - tool: view
    input: {path: '{{project}}/other/sub/a.txt'}
    expect: {outcome: denied, by: rule}
  - tool: view
    input: {path: '{{project}}/sub'}
    expect: {outcome: allowed}
  - tool: view
    input: {path: '{{project}}/c.js'}
    expect: {outcome: denied, by: rule}
  - tool: view
    input: {path: '{{project}}/sub/b.md'}
    expect: {outcome: allowed}
