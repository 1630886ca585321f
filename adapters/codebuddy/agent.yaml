# npm install -g @tencent-ai/codebuddy-code
# The same CLI is inside @tencent-ai/agent-sdk, under cli/bin.
name: CodeBuddy Code
version: codebuddy --version
wire: chat-completions
run: |
  mkdir -p ~/.codebuddy && cp "$HOOKRIG_SETTINGS" ~/.codebuddy/settings.json
  export CODEBUDDY_BASE_URL="$HOOKRIG_MODEL_URL"/v1 CODEBUDDY_API_KEY=dummy CODEBUDDY_REMOTE_CONFIG_DISABLED=1
  export CODEBUDDY_DISABLE_AUTO_MEMORY=1 CODEBUDDY_SKIP_BUILTIN_MARKETPLACE=1 DISABLE_TELEMETRY=1 DISABLE_AUTOUPDATER=1
  NODE_COMPILE_CACHE="$HOOKRIG_CACHE_DIR" exec codebuddy --model scripted --permission-mode bypassPermissions -p "$HOOKRIG_PROMPT"
features: [if, rules]
