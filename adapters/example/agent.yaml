name: Example Agent
version: python3 "$HOOKRIG_AGENT_DIR"/agent.py --version
wire: chat-completions
run: python3 "$HOOKRIG_AGENT_DIR"/agent.py "$HOOKRIG_MODEL_URL"/v1 "$HOOKRIG_SETTINGS" "$HOOKRIG_PROMPT"
tools:
  Bash: {name: shell}
  Read: {name: read_file}
  Write: {name: write_file}
features: [if, rules, tool-selection]
