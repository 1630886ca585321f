#!/bin/sh
# Remakes compatibility.md and compatibility.html: reports/compatibility.sh [DIRECTORY]
# It installs each agent into DIRECTORY and saves its result there. A result that is there already is kept.
# It needs Linux on x64, Node.js 22 and jq. HOOKRIG names a binary to use in place of a release build.
set -eu
reports=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$reports/../target/compatibility}"
cd "${1:-$reports/../target/compatibility}"

# Status 1 says that an agent differs, which is what the report is for.
hookrig() {
  if [ -n "${HOOKRIG-}" ]; then
    "$HOOKRIG" "$@"
  else
    cargo run --release --quiet --manifest-path "$reports/../Cargo.toml" -- "$@"
  fi || [ $? = 1 ]
}

results=
# score ADAPTER PACKAGE [DIRECTORY], where DIRECTORY has the agent's program, under node_modules.
score() {
  results="$results $1.json"
  [ ! -e "$1.json" ] || return 0
  npm install --silent --ignore-scripts --prefix "$1" "$2"
  (
    PATH=$PWD/$1/node_modules/${3:-.bin}:$PATH
    hookrig conform --agent "$1" --report "json=$1.json" >"$1.txt"
  )
  tail -n 1 "$1.txt"
}

score claude-code @anthropic-ai/claude-code@2.1.358 @anthropic-ai/claude-code-linux-x64
score claude-agent-sdk @anthropic-ai/claude-agent-sdk@0.3.358
score codebuddy @tencent-ai/agent-sdk@0.3.201 @tencent-ai/agent-sdk/cli/bin
score codex @openai/codex@0.177.3
score continue @continuedev/cli@1.5.47
score copilot-cli @github/copilot@1.0.102
score droid @factory/cli-linux-x64@0.215.0 @factory/cli-linux-x64/bin
score gemini-cli @google/gemini-cli@0.72.0
score kimi-code @moonshot-ai/kimi-code@2.1.0
score qwen-code @qwen-code/qwen-code@0.24.4

# shellcheck disable=SC2086 # One word for each file.
hookrig report $results --report "markdown=$reports/compatibility.md" --report "html=$reports/compatibility.html" >all.txt
