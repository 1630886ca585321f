#!/bin/sh
# Makes bubblewrap work on GitHub's Ubuntu runners. Where it cannot, it says why, and the job goes on.
set -eu

try_bubblewrap() {
  bwrap --unshare-all --ro-bind / / --dev /dev --proc /proc /bin/sh -c : >/dev/null 2>&1
}

# The superuser of a job's container usually has no sudo.
as_root() {
  if command -v sudo >/dev/null; then sudo -n "$@"; else "$@"; fi
}

install_bubblewrap() {
  as_root apt-get install -qq --yes --no-install-recommends bubblewrap >/dev/null
}

give_up() {
  echo "::warning title=hookrig::The full sandbox is not available: $1. hookrig says what it uses instead."
  exit 0
}

[ "$RUNNER_OS" = Linux ] || give_up "bubblewrap needs Linux"
if try_bubblewrap; then
  exit 0
fi
# Only GitHub's own machines are thrown away after the job.
[ "${RUNNER_ENVIRONMENT:-}" = github-hosted ] ||
  give_up "the Action does not change a self-hosted runner. Install bubblewrap there, and allow user namespaces"

# The image's package lists are usually fresh enough, and updating them is slow.
install_bubblewrap || { as_root apt-get update -qq && install_bubblewrap; } ||
  give_up "bubblewrap could not be installed with apt-get"

# Since Ubuntu 24.04, AppArmor denies all rights in a new user namespace, which both bubblewrap and
# hookrig's own mounts need. Older releases have no such setting.
as_root sysctl --quiet --ignore --write kernel.apparmor_restrict_unprivileged_userns=0 || true
try_bubblewrap || give_up "this runner forbids user namespaces, as a container does"
