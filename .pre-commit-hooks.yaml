- id: hookrig-lint
  name: hookrig lint
  description: Find mistakes in hook settings, plugins and front matter
  entry: hookrig lint
  language: rust
  files: (^|/)(\.claude|\.gemini|\.claude-plugin|hooks)/
  pass_filenames: false
- id: hookrig-run
  name: hookrig run
  description: Run the hook cases
  entry: hookrig run
  language: rust
  files: (^|/)(\.claude|\.gemini|\.claude-plugin|hooks)/|\.case\.(ya?ml|json)$
  pass_filenames: false
