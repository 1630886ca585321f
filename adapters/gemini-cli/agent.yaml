# npm install -g @google/gemini-cli
# Gemini CLI has its own names for events and tools, and counts timeouts in milliseconds. The adapter converts those with jq,
# as someone who moves a hook over would. The handlers themselves are unchanged.
name: Gemini CLI
version: GEMINI_CLI_NO_RELAUNCH=1 NODE_COMPILE_CACHE="$HOOKRIG_CACHE_DIR" gemini --version
wire: generate-content
run: |
  set -e
  mkdir -p ~/.gemini
  jq '{PreToolUse: "BeforeTool", PostToolUse: "AfterTool", UserPromptSubmit: "BeforeAgent", Stop: "AfterAgent"} as $events
    | {Bash: "run_shell_command", Read: "read_file", Write: "write_file", Edit: "replace"} as $tools
    | def group: (.matcher | strings) |= (split("|") | map($tools[.] // .) | join("|")) | (.hooks[].timeout | numbers) *= 1000;
      {hooks: .hooks | with_entries(.key |= ($events[.] // .) | .value |= map(group)),
       general: {enableAutoUpdate: false}, privacy: {usageStatisticsEnabled: false},
       security: {auth: {selectedType: "gemini-api-key"}}}' "$HOOKRIG_SETTINGS" >~/.gemini/settings.json
  export GOOGLE_GEMINI_BASE_URL="$HOOKRIG_MODEL_URL" GEMINI_API_KEY=dummy GEMINI_CLI_TRUST_WORKSPACE=true
  export GEMINI_CLI_NO_RELAUNCH=1 NODE_COMPILE_CACHE="$HOOKRIG_CACHE_DIR"
  exec gemini --model gemini-2.5-pro --approval-mode yolo --prompt="$HOOKRIG_PROMPT"
tools:
  Bash: run_shell_command
  Read: read_file
  Write: write_file
  Edit: {name: replace, extra: {instruction: Replace the text}}
features: [if]
