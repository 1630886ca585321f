# Each answer of the two hooks before a call, against rules and outside paths.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.permission-order, copilot.hook-allow, copilot.permission-request]
env: {PATH: '{{project}}/bin:/usr/bin:/bin'}
settings: {version: 1, hooks: {preToolUse: [{bash: ./pre.sh}], permissionRequest: [{bash: ./ask.sh}], postToolUse: [{bash: ./post.sh}], postToolUseFailure: [{bash: ./failure.sh}]}}
files:
  old.txt: "old\n"
  twice.txt: "old old\n"
  sub/a.txt: "old\n"
  ~/a.txt: "old\n"
  bin/curl: "#!/bin/sh\necho stub\n"
  failure.sh: "#!/bin/sh\nexit 0\n"
  post.sh: "#!/bin/sh\nexit 0\n"
cases:
- name: rules and outside paths with no answer
  args: [--deny-tool=shell(mkdir), --deny-url=denied.test, --deny-tool=read(old.txt), --deny-tool=write(old.txt), --deny-tool=db(drop)]
  files:
    ask.sh: "#!/bin/sh\nexit 0\n"
    pre.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: cat ../home/a.txt, description: Run it}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: touch ../home/x, description: Run it}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://example.test', description: Run it}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://denied.test', description: Run it}, expect: {outcome: denied, by: rule, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: mkdir d, description: Run it}, expect: {outcome: denied, by: rule, fired: [ask.sh, pre.sh]}}
  - {tool: view, input: {path: '{{home}}/a.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{home}}/a.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: denied, by: rule, fired: [ask.sh, pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: grep, input: {pattern: old, paths: '{{home}}'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: db-drop, input: {}, expect: {outcome: denied, by: rule, fired: [ask.sh, pre.sh]}}
- name: rules and outside paths with an allow from preToolUse
  args: [--deny-tool=shell(mkdir), --deny-url=denied.test, --deny-tool=read(old.txt), --deny-tool=write(old.txt), --deny-tool=db(drop)]
  files:
    pre.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"allow"}'
    ask.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: cat ../home/a.txt, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: touch ../home/x, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://example.test', description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://denied.test', description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: mkdir d, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: view, input: {path: '{{home}}/a.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{home}}/a.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: denied, by: rule, fired: [ask.sh, pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: grep, input: {pattern: old, paths: '{{home}}'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: asked, fired: [ask.sh, pre.sh]}}
  - {tool: db-drop, input: {}, expect: {outcome: denied, by: rule, fired: [ask.sh, pre.sh]}}
- name: rules and outside paths with an ask from preToolUse
  args: [--deny-tool=shell(mkdir), --deny-url=denied.test, --deny-tool=read(old.txt), --deny-tool=write(old.txt), --deny-tool=db(drop)]
  files:
    pre.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"ask"}'
    ask.sh: |
      #!/bin/sh
      echo '{"behavior":"allow"}'
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: bash, input: {command: cat ../home/a.txt, description: Run it}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: bash, input: {command: touch ../home/x, description: Run it}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'curl https://example.test', description: Run it}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: bash, input: {command: 'curl https://denied.test', description: Run it}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: bash, input: {command: mkdir d, description: Run it}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{home}}/a.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{home}}/a.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: grep, input: {pattern: old, paths: '{{home}}'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-drop, input: {}, expect: {outcome: asked, fired: [pre.sh]}}
- name: rules and outside paths with an allow from permissionRequest
  args: [--deny-tool=shell(mkdir), --deny-url=denied.test, --deny-tool=read(old.txt), --deny-tool=write(old.txt), --deny-tool=db(drop)]
  files:
    ask.sh: |
      #!/bin/sh
      echo '{"behavior":"allow"}'
    pre.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: bash, input: {command: cat ../home/a.txt, description: Run it}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: bash, input: {command: touch ../home/x, description: Run it}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://example.test', description: Run it}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://denied.test', description: Run it}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: bash, input: {command: mkdir d, description: Run it}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: view, input: {path: '{{home}}/a.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{home}}/a.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: grep, input: {pattern: old, paths: '{{home}}'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: db-drop, input: {}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
- name: rules and outside paths with a denial from permissionRequest
  args: [--deny-tool=shell(mkdir), --deny-url=denied.test, --deny-tool=read(old.txt), --deny-tool=write(old.txt), --deny-tool=db(drop)]
  files:
    ask.sh: |
      #!/bin/sh
      echo '{"behavior":"deny"}'
    pre.sh: "#!/bin/sh\nexit 0\n"
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: cat ../home/a.txt, description: Run it}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: touch ../home/x, description: Run it}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://example.test', description: Run it}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://denied.test', description: Run it}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: bash, input: {command: mkdir d, description: Run it}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: view, input: {path: '{{home}}/a.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{home}}/a.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: grep, input: {pattern: old, paths: '{{home}}'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: db-drop, input: {}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
- name: rules and outside paths with an allow from preToolUse and a denial from permissionRequest
  args: [--deny-tool=shell(mkdir), --deny-url=denied.test, --deny-tool=read(old.txt), --deny-tool=write(old.txt), --deny-tool=db(drop)]
  files:
    pre.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"allow"}'
    ask.sh: |
      #!/bin/sh
      echo '{"behavior":"deny"}'
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: cat ../home/a.txt, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: touch ../home/x, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://example.test', description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://denied.test', description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: mkdir d, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: view, input: {path: '{{home}}/a.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{home}}/a.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: grep, input: {pattern: old, paths: '{{home}}'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
  - {tool: db-drop, input: {}, expect: {outcome: denied, by: hook, fired: [ask.sh, pre.sh]}}
- name: rules and outside paths with an allow from both hooks
  args: [--deny-tool=shell(mkdir), --deny-url=denied.test, --deny-tool=read(old.txt), --deny-tool=write(old.txt), --deny-tool=db(drop)]
  files:
    pre.sh: |
      #!/bin/sh
      echo '{"permissionDecision":"allow"}'
    ask.sh: |
      #!/bin/sh
      echo '{"behavior":"allow"}'
  steps:
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: cat ../home/a.txt, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: touch ../home/x, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://example.test', description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: 'curl https://denied.test', description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: bash, input: {command: mkdir d, description: Run it}, expect: {outcome: allowed, fired: [post.sh, pre.sh]}}
  - {tool: view, input: {path: '{{home}}/a.txt'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: view, input: {path: '{{project}}/old.txt'}, expect: {outcome: denied, by: rule, fired: [pre.sh]}}
  - {tool: edit, input: {path: '{{home}}/a.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: edit, input: {path: '{{project}}/old.txt', old_str: old, new_str: 'old, edited'}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: create, input: {path: '{{home}}/n.txt', file_text: hello}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: grep, input: {pattern: old, paths: '{{home}}'}, expect: {outcome: asked, fired: [pre.sh]}}
  - {tool: db-query, input: {sql: x}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
  - {tool: db-drop, input: {}, expect: {outcome: allowed, fired: [ask.sh, post.sh, pre.sh]}}
