# npm install -g @openai/codex
# It needs jq, since Codex drops a hooks.json that has any key but `hooks`.
name: Codex
version: codex --version
wire: responses
run: |
  set -e
  mkdir -p ~/.codex
  jq '{hooks}' "$HOOKRIG_SETTINGS" >~/.codex/hooks.json
  DUMMY_KEY=dummy exec codex exec --skip-git-repo-check --model gpt-5.5 \
    --dangerously-bypass-approvals-and-sandbox --dangerously-bypass-hook-trust \
    -c model_provider=scripted -c analytics.enabled=false -c features.plugins=false \
    -c "model_providers.scripted={name='scripted', base_url='$HOOKRIG_MODEL_URL/v1', env_key='DUMMY_KEY'}" \
    -- "$HOOKRIG_PROMPT"
tools:
  Bash: {name: exec_command, input: {command: cmd}}
features: [if]
