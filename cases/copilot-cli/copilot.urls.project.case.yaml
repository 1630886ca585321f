# The URL lists of a repository's settings, in both kinds of session.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.urls]
cases:
- name: a repository's URL lists in a terminal
  args: [--allow-tool=shell]
  env: {PATH: '{{project}}/bin:/usr/bin:/bin'}
  files:
    bin/curl: "#!/bin/sh\necho stub\n"
    ~/.copilot/settings.json: |
      {"allowedUrls": ["user.test", "both.test"]}
    .github/copilot/settings.json: |
      {"allowedUrls": ["repo.test"], "deniedUrls": ["both.test"]}
  steps:
  - {tool: bash, input: {command: 'curl https://user.test', description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: 'curl https://both.test', description: Run it}, expect: {outcome: denied, by: rule, fired: []}}
  - {tool: bash, input: {command: 'curl https://repo.test', description: Run it}, expect: {outcome: asked, fired: []}}
  session: interactive
- name: a repository's URL lists in a headless session
  args: [--allow-tool=shell]
  env: {PATH: '{{project}}/bin:/usr/bin:/bin'}
  files:
    bin/curl: "#!/bin/sh\necho stub\n"
    ~/.copilot/settings.json: |
      {"allowedUrls": ["user.test", "both.test"]}
    .github/copilot/settings.json: |
      {"allowedUrls": ["repo.test"], "deniedUrls": ["both.test"]}
  steps:
  - {tool: bash, input: {command: 'curl https://user.test', description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: 'curl https://both.test', description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: 'curl https://repo.test', description: Run it}, expect: {outcome: asked, fired: []}}
  session: headless
