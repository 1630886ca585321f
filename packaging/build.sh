#!/bin/sh
# Builds a wheel and an archive for each target, and one npm package that holds them all, in dist/.
#
#   packaging/build.sh [--profile NAME] [TARGET...]
#
# It runs on Linux, with npm and the tools that tools.sh installs.
set -eu
cd "$(dirname "$0")/.."

macos=aarch64-apple-darwin
linux=x86_64-unknown-linux-musl

fail() {
  echo "error: $1" >&2
  exit 2
}

# Node's name for a target, under which the npm package keeps its binary.
node_platform() {
  case $1 in
  "$macos") echo darwin-arm64 ;;
  "$linux") echo linux-x64 ;;
  *) fail "there is no target $1. The targets are $macos and $linux" ;;
  esac
}

build_wheel() {
  target=$1
  set -- --zig --profile "$profile" --target "$target" --out "$work/$target"
  if [ "$target" = "$macos" ]; then
    maturin build "$@"
    return
  fi
  # The standard library is compiled here, which a stable cargo does only with RUSTC_BOOTSTRAP.
  # zig brings musl and its start-up files. A static binary suits glibc systems too: hence two tags.
  RUSTC_BOOTSTRAP=1 CARGO_TARGET_X86_64_UNKNOWN_LINUX_MUSL_RUSTFLAGS='-C link-self-contained=no' \
    maturin build "$@" -Z build-std --compatibility manylinux2014 musllinux_1_2
}

# The archive and the npm package get the very binary that is in the wheel.
package() {
  target=$1
  name=hookrig-$version-$target
  python3 -m zipfile --extract "$work/$target"/*.whl "$work/$target/unpacked"
  install -D "$work/$target"/unpacked/*.data/scripts/hookrig "$work/$name/hookrig"
  install -D "$work/$name/hookrig" "$work/npm/binaries/$(node_platform "$target")/hookrig"
  cp README.md LICENSE-* "$work/$name"
  tar --create --gzip --owner=0 --group=0 --file "dist/$name.tar.gz" --directory "$work" "$name"
  cp "$work/$target"/*.whl dist
}

pack_for_npm() {
  cp packaging/npm/* README.md LICENSE-* "$work/npm"
  npm --prefix "$work/npm" pkg set "version=$version"
  npm pack --silent --pack-destination dist "$work/npm" >/dev/null
}

profile=dist
if [ "${1:-}" = --profile ]; then
  [ $# -ge 2 ] || fail "--profile takes the name of a cargo profile, such as dev"
  profile=$2
  shift 2
fi
[ $# -gt 0 ] || set -- "$macos" "$linux"
for target; do
  node_platform "$target" >/dev/null
done
command -v maturin >/dev/null || fail "maturin is not on PATH. Run packaging/tools.sh DIRECTORY, and put DIRECTORY/bin first on PATH"

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p dist
for target; do
  build_wheel "$target"
  package "$target"
done
pack_for_npm
ls dist
