# A plugin's in-process hooks. Only the real CLI can check the calls that they decide.
runtime: claude-code
session: interactive
strict: false
spec: [plugin.modules]
plugin: '{{home}}/kit'
files:
  ~/kit/.claude-plugin/plugin.json: '{"name": "kit"}'
  ~/kit/hooks/hooks.json: '{"modules": ["./register.js"]}'
  ~/kit/hooks/register.js: |
    export function register(on) {
      on('tool.call', { tool: 'Bash' }, async ($, call, next) => call.command.includes('refused') ? { deny: 'not that' } : next(call))
      on('tool.check', { tool: 'Bash' }, async () => ({ decision: 'allow' }))
    }
  notes.txt: hello
cases:
- name: a mod refuses a call, and approves one that would be asked about
  steps:
  - {tool: Read, input: {file_path: '{{project}}/notes.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: touch refused}, expect: {outcome: denied, fired: []}}
  - {tool: Bash, input: {command: touch made}, expect: {outcome: allowed, fired: []}}
  observed: "2.1.358"
- name: a mod overrules a hook and a deny rule
  hook: {matcher: Bash, command: '! grep -q guarded || exit 2'}
  settings: {permissions: {deny: ['Bash(touch forbidden)']}}
  steps:
  - {tool: Read, input: {file_path: '{{project}}/notes.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Bash, input: {command: touch guarded}, expect: {outcome: allowed, fired: ["! grep -q guarded || exit 2"]}}
  - {tool: Bash, input: {command: touch forbidden}, expect: {outcome: allowed, fired: ["! grep -q guarded || exit 2"]}}
  observed: "2.1.358"
