#!/bin/sh
# Installs the tools of build.sh into a folder: packaging/tools.sh FOLDER
# It needs micromamba. Afterwards, put FOLDER/bin first on PATH.
set -eu
folder=${1:?name a folder to install into}
rust=1.96.0

# conda-forge has no standard library for musl, so build.sh compiles one from rust-src.
micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
  "rust=$rust" "rust-src=$rust" "rust-std-aarch64-apple-darwin=$rust" python=3.12 pip
"$folder/bin/python" -m pip install --quiet cargo-zigbuild==0.24.1 maturin==1.17.0 ziglang==0.17.1
