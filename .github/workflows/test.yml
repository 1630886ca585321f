name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - name: Install the tools that the tests drive
        run: sudo apt-get update && sudo apt-get install -y bubblewrap
      - name: Allow user namespaces, which Ubuntu forbids by default
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: cargo clippy --locked --all-targets -- -D warnings
      - name: Check that Seatbelt passes the self-check
        run: cargo run --locked -- run --sandbox cases/examples
        env:
          HOOKRIG_SANDBOX: seatbelt
      - run: cargo test --locked --no-fail-fast
