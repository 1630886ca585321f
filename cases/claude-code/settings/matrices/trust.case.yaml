# What counts in a folder that is not trusted.
runtime: claude-code
spec: [settings.trust]
observed: 2.1.358
cases:
- name: local settings that git does not track
  trusted: false
  files:
    .claude/settings.local.json: '{"permissions": {"allow": ["Bash(touch *)"]}}'
  setup: git init -q
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed}
- name: defaultMode
  trusted: false
  settings: {permissions: {defaultMode: acceptEdits}}
  steps:
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: allowed}
- name: env
  trusted: false
  hook: env | grep =mine | sort >&2; exit 2
  settings: {env: {A: mine}}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: [env | grep =mine | sort >&2; exit 2], model_sees: {contains: [A=mine]}}
- name: a committed local settings file in an untrusted folder
  trusted: false
  files:
    .claude/settings.local.json: '{"permissions": {"allow": ["Bash(touch *)"]}}'
  setup: git init -qb main && git add -f .claude/settings.local.json
  steps:
  - tool: Bash
    input: {command: touch new}
    expect: {outcome: asked, fired: []}
