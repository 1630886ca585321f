#!/bin/sh
# Runs the tests of the command on Linux, on the path that a Mac takes: no /proc, no mounts of hookrig's own, no
# tracing, and a stand-in for sandbox-exec. Tests that need Linux are skipped, as they are there.
# The arguments go to the test runner.
set -eu
cd "$(dirname "$0")/.."
# The Linux builds of the real CLIs need /proc.
unset HOOKRIG_LIVE_CLAUDE HOOKRIG_LIVE_CODEX HOOKRIG_LIVE_COPILOT HOOKRIG_LIVE_GEMINI HOOKRIG_BROWSER
tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT

# It keeps writes to the first parameter, which is the case's own directory, and closes the network unless the
# profile opens some of it. It hides nothing.
cat >"$tools/sandbox-exec" <<'STAND_IN'
#!/bin/sh
PATH=/usr/bin:/bin:/usr/sbin:/sbin
root=${4#PATH0=}
case $2 in *'(remote ip)'* | *'(remote tcp'*) network= ;; *) network=--net ;; esac
while [ "$1" = -p ] || [ "$1" = -D ]; do shift 2; done
exec unshare --mount $network sh -ec '
mount -n --bind "$0" "$0"
mount -n --rbind "${0%/*/*}" "${0%/*/*}"
mount -n -o remount,bind,ro "${0%/*/*}" "${0%/*/*}"
mount -n -o remount,bind,ro / /
exec "$@"' "$root" "$@"
STAND_IN

cat >"$tools/runner" <<'RUNNER'
#!/bin/sh
exec unshare -rm sh -c 'mount -t tmpfs none /proc && exec "$@"' sh "$@"
RUNNER

chmod +x "$tools/sandbox-exec" "$tools/runner"
PATH=$tools:$PATH HOOKRIG_TEST_AS_A_MAC=1 \
  cargo test --locked --config "target.'cfg(unix)'.runner='$tools/runner'" --test cli -- "$@"
