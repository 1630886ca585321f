# A key that one JSON object has twice.
runtime: copilot-cli
mode: yolo
spec: [copilot.hook-file]
cases:
- name: an event that comes twice
  files:
    .github/hooks/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"type": "command", "bash": "echo first >&2; exit 2"}], "preToolUse": [{"type": "command", "bash": ": second"}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [": second"]}}
  observed: "1.0.102"
- name: hooks that comes twice
  files:
    .github/hooks/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"type": "command", "bash": "echo first >&2; exit 2"}]}, "hooks": {"preToolUse": [{"type": "command", "bash": ": second"}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [": second"]}}
  observed: "1.0.102"
- name: a command that comes twice
  files:
    .github/hooks/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"type": "command", "bash": "echo first >&2; exit 2", "bash": ": second"}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [": second"]}}
  observed: "1.0.102"
- name: version that comes twice
  files:
    .github/hooks/hooks.json: |
      {"version": 1, "version": 1, "hooks": {"preToolUse": [{"type": "command", "bash": ": ran"}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [": ran"]}}
  observed: "1.0.102"
- name: an unknown key that comes twice
  files:
    .github/hooks/hooks.json: |
      {"version": 1, "note": 1, "note": 2, "hooks": {"preToolUse": [{"type": "command", "bash": ": ran"}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [": ran"]}}
  observed: "1.0.102"
- name: disableAllHooks that comes twice
  files:
    .github/hooks/hooks.json: |
      {"disableAllHooks": false, "disableAllHooks": false, "hooks": {"preToolUse": [{"type": "command", "bash": ": ran"}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [": ran"]}}
  observed: "1.0.102"
- name: a handler's timeout that comes twice
  files:
    .github/hooks/hooks.json: |
      {"version": 1, "hooks": {"preToolUse": [{"timeoutSec": 5, "timeoutSec": 6, "type": "command", "bash": ": ran"}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [": ran"]}}
  observed: "1.0.102"
- name: hooks that comes twice in the settings
  files:
    .github/copilot/settings.json: |
      {"hooks": {}, "hooks": {"preToolUse": [{"type": "command", "bash": ": ran"}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [": ran"]}}
  observed: "1.0.102"
- name: hooks that comes twice in Claude Code's settings
  files:
    .claude/settings.json: |
      {"hooks": {}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": ": ran"}]}]}}
  steps:
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: [": ran"]}}
  observed: "1.0.102"
