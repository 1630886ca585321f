# npm install -g @continuedev/cli
name: Continue
version: cn --version
wire: chat-completions
run: |
  mkdir -p .continue ~/.continue && cp "$HOOKRIG_SETTINGS" .continue/settings.json
  cat >~/.continue/config.yaml <<END
  {name: scripted, version: "1", schema: v1, models: [{name: scripted, provider: openai, model: scripted, apiKey: dummy,
    apiBase: "$HOOKRIG_MODEL_URL/v1", roles: [chat], capabilities: [tool_use]}]}
  END
  export CONTINUE_CLI_ENABLE_TELEMETRY=0 CONTINUE_METRICS_ENABLED=0 NODE_COMPILE_CACHE="$HOOKRIG_CACHE_DIR"
  exec cn --config ~/.continue/config.yaml --auto -p "$HOOKRIG_PROMPT"
tools:
  Read: {input: {file_path: filepath}}
  Write: {input: {file_path: filepath}}
features: [if]
