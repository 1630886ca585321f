name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - name: Check that the tag is the version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: packaging/tools.sh "$RUNNER_TEMP/cross"
      - name: Build the wheels, the archives and the npm package
        run: PATH="$RUNNER_TEMP/cross/bin:$PATH" packaging/build.sh
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  try:
    needs: build
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Play the built-in cases with the wheel
        run: |
          python3 -m venv venv
          venv/bin/pip install --no-index --find-links dist hookrig
          venv/bin/hookrig conform --runtime reference
      - name: Start the npm package
        run: npm install --prefix npm ./dist/*.tgz && npm/node_modules/.bin/hookrig --version

  release:
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
