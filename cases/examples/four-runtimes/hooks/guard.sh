#!/bin/sh
# Refuses a force push and any change to package-lock.json, on Claude Code, Codex, Copilot CLI and Gemini CLI.

payload=$(cat)

has() {
  printf '%s' "$payload" | grep -Eq "$1"
}

# Exit 2 with text blocks on all four. Claude Code and Codex take the reason from stderr,
# Gemini CLI from `reason`, and Copilot CLI from `permissionDecisionReason`.
refuse() {
  printf '{"decision": "block", "reason": "%s", "permissionDecisionReason": "%s"}\n' "$1" "$1"
  echo "$1" >&2
  exit 2
}

# Each of them calls a shell command `command`.
if has '"command": ?"([^"\\]|\\.)*git push([^"\\]|\\.)* (--force|-f)[ ";]'; then
  refuse 'Force pushes are not allowed.'
fi

# Copilot CLI says `path` for `file_path`, and Codex names the file inside a patch.
if has '"(file_path|path)": ?"([^"]*/)?package-lock\.json"' || has '\*\*\* (Add|Update|Delete) File: ([^\\]*/)?package-lock\.json\\n'; then
  refuse 'Only npm may change the lock file.'
fi
