# The home is laid out as `claude plugin install` leaves it.
runtime: claude-code
user_settings:
  extraKnownMarketplaces: {corp: {source: {source: directory, path: "{{home}}/market"}}}
  enabledPlugins: {guard@corp: true}
files:
  ~/market/.claude-plugin/marketplace.json: '{"name":"corp","owner":{"name":"x"},"plugins":[{"name":"guard","source":"./guard"}]}'
  ~/market/guard/.claude-plugin/plugin.json: &manifest '{"name":"guard","version":"1.0.0"}'
  ~/market/guard/hooks/hooks.json: &hooks '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}'
  ~/.claude/plugins/cache/corp/guard/1.0.0/.claude-plugin/plugin.json: *manifest
  ~/.claude/plugins/cache/corp/guard/1.0.0/hooks/hooks.json: *hooks
  ~/.claude/plugins/known_marketplaces.json: '{"corp":{"source":{"source":"directory","path":"{{home}}/market"},"installLocation":"{{home}}/market","lastUpdated":"2026-01-01T00:00:00.000Z"}}'
  ~/.claude/plugins/installed_plugins.json: '{"version":2,"plugins":{"guard@corp":[{"scope":"user","installPath":"{{home}}/.claude/plugins/cache/corp/guard/1.0.0","version":"1.0.0"}]}}'
strict: false
cases:
- name: an installed plugin's guard denies the call
  spec: [plugin.enabled]
  steps: [{tool: Bash, input: {command: echo a}, expect: {outcome: denied, by: hook}}]
