#!/bin/sh
# Decides where the Action's hookrig comes from, and names its directory and its cache key.
set -eu

digest() {
  shasum -a 256 | cut -c 1-32
}

# A runner downloads an action without its git history, so a build is known by its sources.
# The image counts too, since a binary needs the C library that it was built with.
describe_build() (
  cd "$GITHUB_ACTION_PATH"
  echo "$RUNNER_OS $RUNNER_ARCH ${ImageOS:-}"
  find Cargo.toml Cargo.lock harness specs cases -type f -exec shasum -a 256 {} + | LC_ALL=C sort
)

if [ -n "$HOOKRIG_WHEEL" ]; then
  source=wheel
  key=hookrig-$(echo "$HOOKRIG_WHEEL" | digest)
else
  source=build
  key=hookrig-$(describe_build | digest)
fi
directory=$RUNNER_TEMP/$key
if [ -x "$directory/bin/hookrig" ]; then
  source=earlier-step
fi
printf 'source=%s\nkey=%s\ndirectory=%s\n' "$source" "$key" "$directory" >>"$GITHUB_OUTPUT"
