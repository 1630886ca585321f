#!/bin/sh
# Puts hookrig into the directory that choose.sh named, unless the cache or an earlier step has.
set -eu

install_wheel() {
  python3 -m pip install --quiet --no-index --target "$HOOKRIG_DIRECTORY" "$@"
}

if [ -x "$HOOKRIG_DIRECTORY/bin/hookrig" ]; then
  exit 0
elif [ -z "$HOOKRIG_WHEEL" ]; then
  cargo install --locked --path "$GITHUB_ACTION_PATH" --root "$HOOKRIG_DIRECTORY"
elif [ -d "$HOOKRIG_WHEEL" ]; then
  install_wheel --find-links "$HOOKRIG_WHEEL" hookrig
else
  install_wheel -- "$HOOKRIG_WHEEL"
fi
