# npm install -g @qwen-code/qwen-code
name: Qwen Code
version: qwen --version
wire: chat-completions
run: |
  mkdir -p .qwen ~/.qwen && cp "$HOOKRIG_SETTINGS" .qwen/settings.json
  echo '{"general": {"enableAutoUpdate": false}, "privacy": {"usageStatisticsEnabled": false},
    "memory": {"enableManagedAutoMemory": false}}' >~/.qwen/settings.json
  export OPENAI_BASE_URL="$HOOKRIG_MODEL_URL"/v1 OPENAI_API_KEY=dummy
  export QWEN_CODE_NO_RELAUNCH=1 NODE_COMPILE_CACHE="$HOOKRIG_CACHE_DIR"
  exec qwen --auth-type openai --model scripted --approval-mode yolo --prompt="$HOOKRIG_PROMPT"
tools:
  Bash: run_shell_command
  Read: read_file
  Write: write_file
  Edit: edit
features: [if, rules]
