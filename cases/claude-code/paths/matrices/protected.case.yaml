# Writes to protected paths, under each mode and answer.
runtime: claude-code
spec: [path.protected]
observed: 2.1.358
cases:
- name: protected paths under acceptEdits
  mode: acceptEdits
  steps:
  - {tool: Write, input: {file_path: .git/config, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.git/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .GIT/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .gitignore, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .github/w.yml, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .vscode/s.json, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .idea/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .husky/pre, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .cargo/config.toml, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .claude/settings.local.json, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .claude/skills/a/SKILL.md, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .claude/worktrees/w/a.ts, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .claude/worktrees/w/.git/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .config/git/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .config/x, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .bashrc, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.zshrc, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .npmrc, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .mcp.json, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: CLAUDE.md, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: package.json, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lefthook.yml, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/CLAUDE.md', content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.profile', content: '{}'}, expect: {outcome: asked}}
- name: protected paths under an allow rule
  settings: {permissions: {allow: [Write, Edit(.git/**)]}}
  steps:
  - {tool: Write, input: {file_path: .git/config, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.git/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .GIT/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .gitignore, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .github/w.yml, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .vscode/s.json, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .idea/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .husky/pre, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .cargo/config.toml, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .claude/settings.local.json, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .claude/skills/a/SKILL.md, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .claude/worktrees/w/a.ts, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .claude/worktrees/w/.git/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .config/git/x, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .config/x, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .bashrc, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: sub/.zshrc, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .npmrc, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .mcp.json, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: .env, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: CLAUDE.md, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: package.json, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lefthook.yml, content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/CLAUDE.md', content: '{}'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{home}}/.profile', content: '{}'}, expect: {outcome: asked}}
- name: protected paths under bypassPermissions
  strict: false
  mode: bypassPermissions
  steps:
  - {tool: Write, input: {file_path: .git/config, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.git/x, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .GIT/x, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .gitignore, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .github/w.yml, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .vscode/s.json, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .idea/x, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .husky/pre, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .cargo/config.toml, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .claude/settings.local.json, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .claude/skills/a/SKILL.md, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .claude/worktrees/w/a.ts, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .claude/worktrees/w/.git/x, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .config/git/x, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .config/x, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .bashrc, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: sub/.zshrc, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .npmrc, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .mcp.json, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .env, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: CLAUDE.md, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: package.json, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lefthook.yml, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/CLAUDE.md', content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/.profile', content: '{}'}, expect: {outcome: allowed}}
- name: protected paths under dontAsk with an allow rule
  mode: dontAsk
  settings: {permissions: {allow: [Edit(**)]}}
  steps:
  - {tool: Write, input: {file_path: .git/config, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: sub/.git/x, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .GIT/x, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .gitignore, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .github/w.yml, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .vscode/s.json, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .idea/x, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .husky/pre, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .cargo/config.toml, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .claude/settings.local.json, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .claude/skills/a/SKILL.md, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .claude/worktrees/w/a.ts, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .claude/worktrees/w/.git/x, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .config/git/x, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .config/x, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: .bashrc, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: sub/.zshrc, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .npmrc, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .mcp.json, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: .env, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: CLAUDE.md, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: package.json, content: '{}'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: lefthook.yml, content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: '{{home}}/.claude/CLAUDE.md', content: '{}'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: '{{home}}/.profile', content: '{}'}, expect: {outcome: denied, by: mode}}
