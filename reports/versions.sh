#!/bin/sh
# Remakes versions.md: reports/versions.sh OLDEST_BINARY ... NEWEST_BINARY
#
# Each is a Claude Code binary, as `npm install @anthropic-ai/claude-code@VERSION` fetches it.
# EVERY=N plays only every Nth case. HOOKRIG names a built hookrig.
set -eu
[ $# -ge 2 ] || { echo "name two or more Claude Code binaries, the oldest first" >&2; exit 2; }
every=${EVERY:-1}

for binary; do
  shift
  set -- "$@" --live "$(realpath "$binary")"
done
cd "$(dirname "$0")/.."
if [ -z "${HOOKRIG:-}" ]; then
  cargo build --release --quiet
  HOOKRIG=${CARGO_TARGET_DIR:-target}/release/hookrig
fi

# Exit status 1 only says that something is looser.
"$HOOKRIG" diff "$@" --shard "1/$every" --report markdown=reports/versions.md cases/claude-code || [ $? -eq 1 ]

# The heading would name the directory of the checkout.
page=$(sed '1s/.*/# Versions of Claude Code/' reports/versions.md)
printf '%s\n' "$page" >reports/versions.md

cat >>reports/versions.md <<METHOD

# Method

\`reports/versions.sh\` made this page with \`hookrig diff --live\`. It played one in $every of the cases under
\`cases/claude-code\`, evenly through the files, once on each real CLI against a scripted model. The counts are of steps.
A step is looser when the newer version lets it get further along denied, asked, allowed. It is otherwise different when it
ends another way, fires other handlers, or meets an expectation on one version only. A step counts under every clause that
its case cites. A clause that is not listed showed no change among the cases played.
METHOD
