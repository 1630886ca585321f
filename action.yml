name: hookrig
description: Test coding-agent hooks against what the real runtimes do
inputs:
  command:
    description: A command of hookrig that writes a report, such as run, lint, audit or report
    default: run
  args:
    description: Further arguments, with white space between them
    default: ''
  working-directory:
    description: Where to run
    default: .
  wheel:
    description: The path or URL of a wheel, or a directory of wheels. Without it, hookrig is built once and cached
    default: ''
runs:
  using: composite
  steps:
  - name: Choose a hookrig
    id: choose
    shell: bash
    env:
      HOOKRIG_WHEEL: ${{ inputs.wheel }}
    run: sh "$GITHUB_ACTION_PATH/packaging/action/choose.sh"
  - name: Restore an earlier build
    if: steps.choose.outputs.source == 'build'
    id: restore
    uses: actions/cache/restore@v4
    with:
      path: ${{ steps.choose.outputs.directory }}
      key: ${{ steps.choose.outputs.key }}
  - name: Install hookrig
    shell: bash
    env:
      HOOKRIG_DIRECTORY: ${{ steps.choose.outputs.directory }}
      HOOKRIG_WHEEL: ${{ inputs.wheel }}
    run: sh "$GITHUB_ACTION_PATH/packaging/action/install.sh"
  # Saved now, since at the end of a job nothing is saved if a case has failed.
  - name: Save the build
    if: steps.choose.outputs.source == 'build' && steps.restore.outputs.cache-hit != 'true'
    uses: actions/cache/save@v4
    with:
      path: ${{ steps.choose.outputs.directory }}
      key: ${{ steps.choose.outputs.key }}
  - name: Set up the sandbox
    shell: bash
    run: sh "$GITHUB_ACTION_PATH/packaging/action/sandbox.sh"
  - name: Run hookrig
    shell: bash
    working-directory: ${{ inputs.working-directory }}
    env:
      HOOKRIG_DIRECTORY: ${{ steps.choose.outputs.directory }}
      HOOKRIG_COMMAND: ${{ inputs.command }}
      HOOKRIG_ARGS: ${{ inputs.args }}
    run: sh "$GITHUB_ACTION_PATH/packaging/action/run.sh"
