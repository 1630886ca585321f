name: hookrig
description: Test coding-agent hooks against what the real runtimes do
inputs:
  command:
    description: run, lint, audit, conform or report
    default: run
  args:
    description: Further arguments, with white space between them
    default: ''
  working-directory:
    description: Where to run
    default: .
runs:
  using: composite
  steps:
  - name: Build hookrig
    shell: bash
    run: '[ -x "$RUNNER_TEMP/hookrig/bin/hookrig" ] || cargo install --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/hookrig"'
  - name: Run hookrig
    shell: bash
    working-directory: ${{ inputs.working-directory }}
    env:
      HOOKRIG_COMMAND: ${{ inputs.command }}
      HOOKRIG_ARGS: ${{ inputs.args }}
    run: |
      # The arguments are split and their globs expanded, but nothing in them is run.
      # shellcheck disable=SC2086
      "$RUNNER_TEMP/hookrig/bin/hookrig" "$HOOKRIG_COMMAND" $HOOKRIG_ARGS --report "markdown=$GITHUB_STEP_SUMMARY"
