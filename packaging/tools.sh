#!/bin/sh
# Installs the tools of build.sh into a directory: packaging/tools.sh DIRECTORY
# It needs micromamba. Afterwards, put DIRECTORY/bin first on PATH.
set -eu
directory=${1:?name a directory to install into}
rust=1.96.0

# conda-forge has no standard library for musl, so build.sh compiles one from rust-src.
micromamba create --yes --quiet --prefix "$directory" --override-channels --channel conda-forge \
  "rust=$rust" "rust-src=$rust" "rust-std-aarch64-apple-darwin=$rust" python=3.12 pip
"$directory/bin/python" -m pip install --quiet cargo-zigbuild==0.24.1 maturin==1.17.0 ziglang==0.17.1
