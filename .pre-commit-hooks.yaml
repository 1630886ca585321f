- id: hookrig-lint
  name: hookrig lint
  description: Find mistakes in hook settings, plugins and front matter
  entry: hookrig lint --if-present
  language: rust
  pass_filenames: false
  files: &what-bears-on-hooks |
    (?x)
    # Each runtime's settings, and the parts of a plugin.
      (^|/)\.(claude|gemini|codex)(-plugin)?/
    | (^|/)\.github/(hooks|copilot|plugin)/
    | (^|/)(hooks|plugin|gemini-extension|\.mcp)\.json$
    | (^|/)(agents|commands|skills)/.*\.md$
    | (^|/)policies/.*\.toml$
    # hookrig's own files.
    | \.case\.(ya?ml|json)$
    | (^|/)\.hookrig\.toml$
    # Where the scripts of handlers are kept.
    | \.(sh|bash|zsh)$
    | (^|/)(scripts|bin)/
    # A folder named hooks, but for a web app's: JavaScript under src/, or named like useThing.
    | ^(?!(.*/)?(src/.*|use[A-Z_-][^/]*)\.[jt]sx?$)(.*/)?hooks/
- id: hookrig-run
  name: hookrig run
  description: Run the hook cases
  entry: hookrig run --if-present
  language: rust
  pass_filenames: false
  files: *what-bears-on-hooks
