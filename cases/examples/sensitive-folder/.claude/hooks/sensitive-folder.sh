#!/bin/sh
# Inside a folder named production the model may only read, and inside one named vault only talk.
# A hook runs in the session's working directory.

case ${PWD#"$CLAUDE_PROJECT_DIR"}/ in
  */vault/*) limit='"mode": "NONE"' ;;
  */production/*) limit='"mode": "ANY", "allowedToolNames": ["Read", "Glob", "Grep"]' ;;
  *) exit 0 ;;
esac

echo "{\"hookSpecificOutput\": {\"hookEventName\": \"BeforeToolSelection\", $limit}}"
