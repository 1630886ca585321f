#!/bin/sh
# Three verdicts on a file change: deny a protected path, ask about .env, and say nothing otherwise.
# Saying "allow" instead of nothing would switch off the user's own permission prompts.

# Without this line, a machine that lacks jq would let everything through.
command -v jq >/dev/null || { echo 'This gate needs jq.' >&2; exit 2; }

# A malformed payload is no reason to stop work.
path=$(jq -r '.tool_input.file_path // ""' 2>/dev/null) || exit 0

# The runtime has made the path absolute. Folders above the project say nothing about it.
case ${path#"$CLAUDE_PROJECT_DIR"} in
  */.git/* | */secrets/* | */.ssh/*)
    echo "$path is protected. Ask the user to change it." >&2
    exit 2
    ;;
  */.env | */.env.*)
    jq -n --arg reason "$path configures the environment." \
      '{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: $reason}}'
    ;;
esac
