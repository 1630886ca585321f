#!/bin/sh
# Keeps the agent away from files that hold secrets. It denies through JSON, and exits 0 either way.

deny() {
  printf '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": %s}}\n' "$1"
  exit 0
}

# Without this line, a machine that lacks jq would let everything through.
command -v jq >/dev/null || deny '"This guard needs jq."'

# Each tool names its file in a field of its own, and a shell command can name one anywhere.
reason=$(jq '
  [ if .tool_name == "Bash" then .tool_input.command | splits("[\\s\"\u0027<>=;|&()]+")
    else .tool_input.file_path // .tool_input.path // empty end
    | select(test("(^|/)(\\.env(\\.[a-z]+)?|id_(rsa|ecdsa|ed25519)|\\.netrc|\\.aws/credentials|[^/]+\\.pem)$"))
    | select(test("\\.(example|sample|template)$") | not)
  ] | first // empty | "\(.) is a secret file."' 2>/dev/null)

[ -z "$reason" ] || deny "$reason"
