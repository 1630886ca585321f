# Blessed by release 0.1.0.
settings: {permissions: {deny: [Read(.env)], ask: [Bash(make *)]}}
hook: grep -q force && { echo no >&2; exit 2; }; exit 0
cases:
- name: every kind of step
  steps:
  - prompt: Ship it
    expect: {outcome: allowed, fired: []}
  - {tool: Bash, input: {command: git push --force}, expect: {verdict: deny, model_sees: {contains: ["no"]}}}
  - {tool: Bash, input: {command: make all}, user: approve, result: {error: Exit code 1}, expect: {outcome: allowed, fired: ["grep -q force && { echo no >&2; exit 2; }; exit 0"]}}
  - calls:
    - {tool: Read, input: {file_path: .env}, expect: {outcome: denied, by: rule, fired: []}}
    - {tool: Bash, input: {command: ls}, expect: {tools: {contains: [Bash]}, tool_mode: AUTO, input: {command: ls}}}
    expect: {fired: ["grep -q force && { echo no >&2; exit 2; }; exit 0"]}
  - say: Done.
    expect: {outcome: allowed, fired: []}
  - event: PreCompact
    expect: {outcome: allowed, fired: []}
- {name: a handler that fails, hook: exit 1, steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [exit 1]}}]}
- {name: known to fail, xfail: not yet, steps: [{say: hi, expect: {outcome: denied}}]}
- {name: needs a program, requires: no-such-program, steps: [{say: hi}]}
- {name: differs, observed: 1.0.0, steps: [{say: hi, expect: {outcome: denied}}]}
