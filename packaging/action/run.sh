#!/bin/sh
# Runs the Action's command, and writes its report as the job summary.
set -eu

# GitHub drops a summary of over 1 MiB whole.
most_bytes=1000000
summary=$(mktemp "$RUNNER_TEMP/hookrig-summary.XXXXXX")

status=0
# shellcheck disable=SC2086 # The arguments are split and their globs expanded, but nothing in them is run.
"$HOOKRIG_DIRECTORY/bin/hookrig" "$HOOKRIG_COMMAND" $HOOKRIG_ARGS --report "markdown=$summary" || status=$?

if [ "$(wc -c <"$summary")" -le "$most_bytes" ]; then
  cat "$summary"
else
  # The remark comes first, since the cut may fall inside a table or a block of code.
  printf '> The end of this report is left out, since GitHub takes 1 MiB at most. The log has every result.\n\n'
  head -c "$most_bytes" "$summary" | sed '$d'
fi >>"$GITHUB_STEP_SUMMARY"
exit "$status"
