#!/bin/sh
# Refuses shell commands that destroy work, with exit 2 and one sentence on stderr.
# It matches text, so it catches accidents and not a determined agent: pair it with deny rules.

refuse() {
  echo "Refused: $1" >&2
  exit 2
}

# Without this line, a machine that lacks jq would let everything through.
command -v jq >/dev/null || refuse 'this guard needs jq.'
command=$(jq -r '.tool_input.command // ""' 2>/dev/null) || exit 0

# A program's name, at the start of a command or after a wrapper, and some of its arguments.
start="(^|[;&|(\`]|-c +[\"']|(sudo|env|command|xargs|nohup|time|timeout|nice|exec|then|do)( +[^ ;&|]+)* )[ \\\\]*([A-Za-z_]+=[^ ]* +)*([a-z/]*/)?"
some='( +[^ ;&|]+)*'

runs() {
  printf '%s\n' "$command" | grep -Eq -e "$start$1"
}

runs "rm$some +(-[a-zA-Z]*[rR]|--recursive)" && refuse 'rm would delete a whole tree.'
runs "git$some +push$some +(-[a-z]*f[a-z]*|--force|\\+[^ ]+)( |\$|[;&|)\"'])" && refuse 'a force push rewrites shared history.'
runs "git$some +reset$some +--hard" && refuse 'git reset --hard discards uncommitted work.'
runs "git$some +clean$some +(-[a-z]*f|--force)" && refuse 'git clean deletes untracked files.'
runs "(mkfs|dd$some +of=/dev/[sn][dv])" && refuse 'this would overwrite a disk.'
exit 0
