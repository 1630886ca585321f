#!/bin/sh
# Checks action.yml, the project's own workflows, and each workflow that the README or the docs show, with actionlint.
set -eu
cd "$(dirname "$0")/.."
repository=$(mktemp -d)
trap 'rm -rf "$repository"' EXIT
workflows=$repository/.github/workflows
mkdir -p "$workflows"
git init --quiet "$repository"
cp action.yml "$repository"
cp .github/workflows/*.yml "$workflows"

# Each YAML block that has jobs. It is made to use the local action, whose inputs are then checked.
awk -v directory="$workflows" '
  /^```yaml/ { is_yaml = 1; block = ""; start = FNR; next }
  is_yaml && /^```/ {
    is_yaml = 0
    page = FILENAME
    gsub("/", "-", page)
    if (block ~ /(^|\n)jobs:/) printf "%s", block > (directory "/" page "-line-" start ".yml")
  }
  is_yaml { sub("OWNER/hookrig@REF", "./"); block = block $0 "\n" }
' README.md docs/*.md docs/guides/*.md

# actionlint does not read the steps of an action, so they are rewritten as those of a workflow.
awk '
  /^description:/ { next }
  /^inputs:/ { print "on:\n workflow_dispatch:\n  inputs:"; indent = "  "; next }
  /^runs:/ { print "jobs:\n action:"; indent = ""; next }
  { sub("using: composite", "runs-on: ubuntu-latest"); print indent $0 }
' action.yml >"$workflows/action.yml"

cd "$repository"
actionlint
