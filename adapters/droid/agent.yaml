# npm install -g droid
name: Factory Droid
version: droid --version
wire: chat-completions
run: |
  set -e
  mkdir -p ~/.factory
  jq --arg url "$HOOKRIG_MODEL_URL"/v1 '{hooks, customModels: [{id: "custom:scripted", model: "scripted", baseUrl: $url,
    apiKey: "dummy", provider: "generic-chat-completion-api"}]}' "$HOOKRIG_SETTINGS" >~/.factory/settings.json
  export FACTORY_AIRGAP_ENABLED=true FACTORY_DROID_AUTO_UPDATE_ENABLED=false FACTORY_DISABLE_KEYRING=1
  exec droid exec --model custom:scripted --skip-permissions-unsafe -- "$HOOKRIG_PROMPT"
tools:
  Bash: {name: Execute, extra: {riskLevel: low, riskLevelReason: A test}}
  Write: Create
  Edit: {input: {old_string: old_str, new_string: new_str}}
features: [if]
