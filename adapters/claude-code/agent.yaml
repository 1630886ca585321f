# npm install -g @anthropic-ai/claude-code
name: Claude Code
version: claude --version
wire: messages
run: |
  export ANTHROPIC_BASE_URL="$HOOKRIG_MODEL_URL" ANTHROPIC_API_KEY=dummy CLAUDE_CODE_TMPDIR="$TMPDIR"
  export CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 ENABLE_TOOL_SEARCH=false
  # Without IS_SANDBOX it refuses this mode to root.
  IS_SANDBOX=1 exec claude --settings "$HOOKRIG_SETTINGS" --permission-mode bypassPermissions -p -- "$HOOKRIG_PROMPT"
features: [if, rules]
