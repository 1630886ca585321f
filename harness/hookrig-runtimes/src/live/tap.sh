# Runs a handler's command, which comes on descriptor 3, and notes how it ended. A marker sources this file, with the
# handler's number in `hookrig_handler` and the path of the markers' log in `hookrig_log`.
# The command runs in a subshell, which leaves `$$` and `$PPID` as they were.
# shellcheck shell=sh disable=SC2154
hookrig_run=$hookrig_log.$hookrig_handler.$$
hookrig_command=$(command -p cat <&3)
(eval "$hookrig_command") >"$hookrig_run.out" 2>"$hookrig_run.err" 3<&-
hookrig_status=$?
echo "$hookrig_handler $$ $hookrig_status" >>"$hookrig_log.ended"
command -p cat "$hookrig_run.out"
command -p cat "$hookrig_run.err" >&2
exit "$hookrig_status"
