# npm install -g @moonshot-ai/kimi-code
# Its hooks are a flat list in TOML, which jq writes.
name: Kimi Code
version: kimi --version
wire: chat-completions
run: |
  set -e
  mkdir -p ~/.kimi-code
  cat >~/.kimi-code/config.toml <<END
  default_model = "scripted"
  providers.loopback = {type = "openai", api_key = "dummy", base_url = "$HOOKRIG_MODEL_URL/v1"}
  models.scripted = {provider = "loopback", model = "scripted", max_context_size = 128000}
  END
  jq -r '.hooks | to_entries[] | .key as $event | .value[] | del(.hooks) + .hooks[] + {$event} | del(.type)
    | "[[hooks]]", (to_entries[] | "\(.key) = \(.value | tojson)")' "$HOOKRIG_SETTINGS" >>~/.kimi-code/config.toml
  export KIMI_DISABLE_TELEMETRY=1 KIMI_CODE_NO_AUTO_UPDATE=1 NODE_COMPILE_CACHE="$HOOKRIG_CACHE_DIR"
  exec kimi --prompt="$HOOKRIG_PROMPT"
tools:
  Read: {input: {file_path: path}}
  Write: {input: {file_path: path}}
  Edit: {input: {file_path: path}}
features: [if]
