#!/bin/sh
# While the project holds a file named .read-only, offers only tools that change nothing.

[ -e "$CLAUDE_PROJECT_DIR/.read-only" ] || exit 0

echo '{"hookSpecificOutput": {
  "hookEventName": "BeforeToolSelection",
  "mode": "ANY",
  "allowedToolNames": ["Read", "Glob", "Grep", "WebFetch", "WebSearch"]
}}'
