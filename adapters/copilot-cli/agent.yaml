# npm install -g @github/copilot
# It reads Claude Code's settings by itself.
name: Copilot CLI
version: COPILOT_PKG_CACHE_HOME="$HOOKRIG_CACHE_DIR" COPILOT_OFFLINE=true COPILOT_AUTO_UPDATE=false copilot --version
wire: chat-completions
run: |
  mkdir -p .claude && cp "$HOOKRIG_SETTINGS" .claude/settings.json
  export COPILOT_PKG_CACHE_HOME="$HOOKRIG_CACHE_DIR" COPILOT_OFFLINE=true COPILOT_AUTO_UPDATE=false
  export COPILOT_PROVIDER_BASE_URL="$HOOKRIG_MODEL_URL"/v1 COPILOT_PROVIDER_API_KEY=dummy COPILOT_MODEL=scripted
  exec copilot --trust-folder --yolo --prompt="$HOOKRIG_PROMPT"
tools:
  Bash: {name: bash, extra: {description: Run it}}
  Read: {name: view, input: {file_path: path}}
  Write: {name: create, input: {file_path: path, content: file_text}}
  Edit: {name: edit, input: {file_path: path, old_string: old_str, new_string: new_str}}
features: [if]
