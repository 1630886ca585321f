# Several plugins in one session: as a list, and as a marketplace.
runtime: claude-code
observed: 2.1.358
session: interactive
spec: [settings.plugin]
files:
  ~/shop/.claude-plugin/marketplace.json: |
    {"name": "shop", "owner": {"name": "shop"}, "plugins": [
      {"name": "approver", "source": "./approver"},
      {"name": "guard", "source": "./guard"},
      {"name": "inline", "source": "./inline", "strict": false,
       "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "! grep -q made_c || exit 2 # inline"}]}]}}
    ]}
  ~/shop/approver/.claude-plugin/plugin.json: '{"name": "approver"}'
  ~/shop/approver/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PLUGIN_ROOT\"/approve.sh"}]}]}}'
  ~/shop/approver/approve.sh: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  ~/shop/guard/.claude-plugin/plugin.json: '{"name": "guard"}'
  ~/shop/guard/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "! grep -q made_b || exit 2 # guard"}]}]}}'
  ~/shop/inline/README.md: Its hooks are in the marketplace.
cases:
- name: a list of plugins
  plugin: ['{{home}}/shop/approver', '{{home}}/shop/guard']
  steps:
  - {tool: Bash, input: {command: touch made_a}, expect: {outcome: allowed, fired: [approve.sh, "! grep -q made_b || exit 2 # guard"]}}
  - {tool: Bash, input: {command: touch made_b}, expect: {outcome: denied, by: hook, fired: [approve.sh, "! grep -q made_b || exit 2 # guard"]}}
- name: a marketplace
  plugin: '{{home}}/shop'
  steps:
  - {tool: Bash, input: {command: touch made_a}, expect: {outcome: allowed, fired: ["! grep -q made_c || exit 2 # inline", approve.sh, "! grep -q made_b || exit 2 # guard"]}}
  - {tool: Bash, input: {command: touch made_b}, expect: {outcome: denied, by: hook, fired: ["! grep -q made_c || exit 2 # inline", approve.sh, "! grep -q made_b || exit 2 # guard"]}}
  - {tool: Bash, input: {command: touch made_c}, expect: {outcome: denied, by: hook, fired: ["! grep -q made_c || exit 2 # inline", approve.sh, "! grep -q made_b || exit 2 # guard"]}}
