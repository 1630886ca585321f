#!/bin/sh
# Remakes the conformance reports: reports/remake.sh CLAUDE_BINARY GEMINI_BINARY CODEX_BINARY COPILOT_BINARY
set -eu
claude=${1:?name a Claude Code binary}
gemini=${2:?name a Gemini CLI binary}
codex=${3:?name a Codex CLI binary}
copilot=${4:?name a Copilot CLI binary}
reports=$(dirname "$0")
status=0

conform() {
  name=$1
  shift
  cargo run --release --quiet --manifest-path "$reports/../Cargo.toml" -- \
    conform "$@" --report "markdown=$reports/$name.md" || status=1
}

conform mock
conform claude-code --runtime claude-code --live "$claude"
conform gemini-cli --runtime gemini-cli --live "$gemini"
conform codex --runtime codex --live "$codex"
conform copilot-cli --runtime copilot-cli --live "$copilot"
exit "$status"
