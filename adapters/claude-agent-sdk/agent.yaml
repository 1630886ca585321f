# npm install -g @anthropic-ai/claude-agent-sdk
# The SDK for TypeScript, with hooks from the project's settings. Its callbacks are another interface, and are not tested.
name: Claude Agent SDK
version: node "$HOOKRIG_AGENT_DIR"/turn.mjs --version
wire: messages
run: |
  mkdir -p .claude && cp "$HOOKRIG_SETTINGS" .claude/settings.json
  export ANTHROPIC_BASE_URL="$HOOKRIG_MODEL_URL" ANTHROPIC_API_KEY=dummy CLAUDE_CODE_TMPDIR="$TMPDIR"
  export CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 ENABLE_TOOL_SEARCH=false IS_SANDBOX=1
  exec node "$HOOKRIG_AGENT_DIR"/turn.mjs
features: [if, rules]
