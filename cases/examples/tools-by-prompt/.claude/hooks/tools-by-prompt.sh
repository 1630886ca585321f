#!/bin/sh
# Offers the few tools that the prompt calls for, and all of them when it cannot tell.

prompt=$(jq -r '.prompt // "" | ascii_downcase' 2>/dev/null) || exit 0

case $prompt in
  *fix* | *implement* | *refactor*) tools='["Read", "Edit", "Write", "Bash"]' ;;
  *research* | *latest*) tools='["WebFetch", "WebSearch"]' ;;
  *explain* | *document*) tools='["Read", "Glob", "Grep", "WebSearch"]' ;;
  *) exit 0 ;;
esac

jq -n --argjson tools "$tools" \
  '{hookSpecificOutput: {hookEventName: "BeforeToolSelection", mode: "ANY", allowedToolNames: $tools}}'
