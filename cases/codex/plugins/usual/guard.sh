#!/bin/sh
test -n "$PLUGIN_ROOT" && test "$PLUGIN_ROOT" = "$CLAUDE_PLUGIN_ROOT" && printf 'same root, ' >&2
test -n "$PLUGIN_DATA" && test "$PLUGIN_DATA" = "$CLAUDE_PLUGIN_DATA" && printf 'same data' >&2
exit 2
