#!/bin/sh
# In CI, leaves the tools that read and run things, and none that edit files.

case ${CI:-} in
  '' | false | 0) exit 0 ;;
esac

echo '{"hookSpecificOutput": {
  "hookEventName": "BeforeToolSelection",
  "mode": "ANY",
  "allowedToolNames": ["Read", "Glob", "Grep", "Bash"]
}}'
