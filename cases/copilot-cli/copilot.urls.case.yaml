# URLs in commands.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.urls]
cases:
- name: URL lists in settings
  args: [--allow-tool=shell]
  env: {PATH: '{{project}}/bin:/usr/bin:/bin'}
  files:
    bin/curl: "#!/bin/sh\necho stub\n"
    ~/.copilot/settings.json: |
      {"allowedUrls": ["user.test"], "deniedUrls": ["no.test"]}
    .github/copilot/settings.json: |
      {"allowedUrls": ["repo.test"], "deniedUrls": ["repo-no.test"]}
  steps:
  - tool: bash
    input: {command: 'curl https://user.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://repo.test', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'curl https://no.test', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://repo-no.test', description: Run it}
    expect: {outcome: asked}
- name: allowed URLs
  args: [--allow-tool=shell, --allow-url=a.test, --allow-url=*.b.test, '--allow-url=https://c.test/api', '--allow-url=https://d.test/api/*', '--allow-url=http://e.test']
  env: {PATH: '{{project}}/bin:/usr/bin:/bin'}
  files:
    bin/curl: "#!/bin/sh\necho stub\n"
    bin/wget: "#!/bin/sh\necho stub\n"
  steps:
  - tool: bash
    input: {command: 'curl https://a.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://a.test/x', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://www.a.test', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'curl https://a.test:8443', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'curl http://a.test', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'curl https://A.TEST', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://b.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://x.b.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://y.x.b.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://c.test/api', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://c.test/api/x', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'curl https://c.test/apix', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'curl https://c.test/api?q', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://c.test', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'curl https://d.test/api/x', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://d.test/other', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'curl http://e.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://e.test', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'curl https://a.test https://z.test', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'wget https://z.test', description: Run it}
    expect: {outcome: asked}
  - tool: bash
    input: {command: 'ls && curl https://a.test', description: Run it}
    expect: {outcome: allowed}
- name: denied URLs
  args: [--deny-url=a.test, --deny-url=*.b.test, '--deny-url=https://c.test/api', '--deny-url=https://d.test/api/*', '--deny-url=http://e.test']
  env: {PATH: '{{project}}/bin:/usr/bin:/bin'}
  files:
    bin/curl: "#!/bin/sh\necho stub\n"
    bin/wget: "#!/bin/sh\necho stub\n"
  mode: yolo
  steps:
  - tool: bash
    input: {command: 'curl https://a.test', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://a.test/x', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://www.a.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://a.test:8443', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl http://a.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://A.TEST', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://b.test', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://x.b.test', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://y.x.b.test', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://c.test/api', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://c.test/api/x', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://c.test/apix', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://c.test/api?q', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://c.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://d.test/api/x', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://d.test/other', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl http://e.test', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'curl https://e.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'curl https://a.test https://z.test', description: Run it}
    expect: {outcome: denied, by: rule}
  - tool: bash
    input: {command: 'wget https://z.test', description: Run it}
    expect: {outcome: allowed}
  - tool: bash
    input: {command: 'ls && curl https://a.test', description: Run it}
    expect: {outcome: denied, by: rule}
