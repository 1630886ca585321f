# Values below the top level. A refused one drops the whole file, and with it the deny rule.
runtime: claude-code
observed: 2.1.358
session: headless
spec: [settings.file-ignored]
strict: false
cases:
- name: an item of a nested list
  settings: {permissions: {deny: [Bash(ls)]}, sandbox: {network: {allowLocalPorts: ["80"]}}}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}]
- name: a missing field in an item
  settings: {permissions: {deny: [Bash(ls)]}, sandbox: {credentials: {files: [{path: a}]}}}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}]
- name: a word that is no choice
  settings: {permissions: {deny: [Bash(ls)]}, worktree: {baseRef: main}}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}]
- name: a number out of range
  settings: {permissions: {deny: [Bash(ls)]}, feedbackSurveyRate: 5}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}]
- name: null where it is accepted
  settings: {permissions: {deny: [Bash(ls)]}, disableWorkflows: null}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: denied, by: rule, fired: []}}]
- name: null where it is not
  settings: {permissions: {deny: [Bash(ls)]}, model: null}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}]
- name: a value that is not checked
  settings: {permissions: {deny: [Bash(ls)]}, theme: 3}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: denied, by: rule, fired: []}}]
- name: an unknown key in a known object
  settings: {permissions: {deny: [Bash(ls)]}, sandbox: {later: 3}}
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: denied, by: rule, fired: []}}]
