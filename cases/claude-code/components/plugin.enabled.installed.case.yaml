# Which copy of an installed plugin loads: the one in the cache, or the one in its marketplace.
runtime: claude-code
session: interactive
spec: [plugin.enabled]
user_settings: {enabledPlugins: {kit@shop: true}}
cases:
- name: a directory marketplace that has the plugin
  files:
    ~/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: '{"name": "kit", "version": "1.0.0"}'
    ~/.claude/plugins/cache/shop/kit/1.0.0/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": ": installed"}]}]}}'
    ~/.claude/plugins/installed_plugins.json: '{"version": 2, "plugins": {"kit@shop": [{"scope": "user", "installPath": "{{home}}/.claude/plugins/cache/shop/kit/1.0.0", "version": "1.0.0"}]}}'
    ~/.claude/plugins/known_marketplaces.json: '{"shop": {"source": {"source": "directory", "path": "{{home}}/shop"}, "installLocation": "{{home}}/shop", "lastUpdated": "2026-01-01T00:00:00.000Z"}}'
    ~/shop/.claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "shop"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    ~/shop/kit/.claude-plugin/plugin.json: '{"name": "kit", "version": "1.0.0"}'
    ~/shop/kit/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2 # listed"}]}]}}'
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: ["exit 2 # listed"]}}
  observed: "2.1.358"
- name: a directory marketplace that lacks its directory
  files:
    ~/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: '{"name": "kit", "version": "1.0.0"}'
    ~/.claude/plugins/cache/shop/kit/1.0.0/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": ": installed"}]}]}}'
    ~/.claude/plugins/installed_plugins.json: '{"version": 2, "plugins": {"kit@shop": [{"scope": "user", "installPath": "{{home}}/.claude/plugins/cache/shop/kit/1.0.0", "version": "1.0.0"}]}}'
    ~/.claude/plugins/known_marketplaces.json: '{"shop": {"source": {"source": "directory", "path": "{{home}}/shop"}, "installLocation": "{{home}}/shop", "lastUpdated": "2026-01-01T00:00:00.000Z"}}'
    ~/shop/.claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "shop"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  observed: "2.1.358"
- name: a directory marketplace that is gone
  files:
    ~/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: '{"name": "kit", "version": "1.0.0"}'
    ~/.claude/plugins/cache/shop/kit/1.0.0/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": ": installed"}]}]}}'
    ~/.claude/plugins/installed_plugins.json: '{"version": 2, "plugins": {"kit@shop": [{"scope": "user", "installPath": "{{home}}/.claude/plugins/cache/shop/kit/1.0.0", "version": "1.0.0"}]}}'
    ~/.claude/plugins/known_marketplaces.json: '{"shop": {"source": {"source": "directory", "path": "{{home}}/shop"}, "installLocation": "{{home}}/shop", "lastUpdated": "2026-01-01T00:00:00.000Z"}}'
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: []}}
  observed: "2.1.358"
- name: a cloned marketplace that has the plugin
  files:
    ~/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: '{"name": "kit", "version": "1.0.0"}'
    ~/.claude/plugins/cache/shop/kit/1.0.0/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": ": installed"}]}]}}'
    ~/.claude/plugins/installed_plugins.json: '{"version": 2, "plugins": {"kit@shop": [{"scope": "user", "installPath": "{{home}}/.claude/plugins/cache/shop/kit/1.0.0", "version": "1.0.0"}]}}'
    ~/.claude/plugins/known_marketplaces.json: '{"shop": {"source": {"source": "github", "repo": "shop/shop"}, "installLocation": "{{home}}/.claude/plugins/marketplaces/shop", "lastUpdated": "2026-01-01T00:00:00.000Z"}}'
    ~/.claude/plugins/marketplaces/shop/.claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "shop"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    ~/.claude/plugins/marketplaces/shop/kit/.claude-plugin/plugin.json: '{"name": "kit", "version": "1.0.0"}'
    ~/.claude/plugins/marketplaces/shop/kit/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2 # listed"}]}]}}'
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [": installed"]}}
  observed: "2.1.358"
- name: a cloned marketplace that lacks its directory
  files:
    ~/.claude/plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: '{"name": "kit", "version": "1.0.0"}'
    ~/.claude/plugins/cache/shop/kit/1.0.0/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": ": installed"}]}]}}'
    ~/.claude/plugins/installed_plugins.json: '{"version": 2, "plugins": {"kit@shop": [{"scope": "user", "installPath": "{{home}}/.claude/plugins/cache/shop/kit/1.0.0", "version": "1.0.0"}]}}'
    ~/.claude/plugins/known_marketplaces.json: '{"shop": {"source": {"source": "github", "repo": "shop/shop"}, "installLocation": "{{home}}/.claude/plugins/marketplaces/shop", "lastUpdated": "2026-01-01T00:00:00.000Z"}}'
    ~/.claude/plugins/marketplaces/shop/.claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "shop"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [": installed"]}}
  observed: "2.1.358"
