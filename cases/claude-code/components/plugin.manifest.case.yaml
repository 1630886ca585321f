# Which manifests let a plugin load. Each plugin's hook prints the plugin's name.
runtime: claude-code
spec: [plugin.manifest]
observed: 2.1.358
cases:
- name: one field of the wrong form costs the plugin
  strict: false
  files:
    .claude/skills/plain/.claude-plugin/plugin.json: '{"name": "plain"}'
    .claude/skills/unknown-field/.claude-plugin/plugin.json: '{"name": "unknown-field", "colour": 1}'
    .claude/skills/version-number/.claude-plugin/plugin.json: '{"name": "version-number", "version": 1}'
    .claude/skills/version-any-text/.claude-plugin/plugin.json: '{"name": "version-any-text", "version": "one"}'
    .claude/skills/description-null/.claude-plugin/plugin.json: '{"name": "description-null", "description": null}'
    .claude/skills/author-text/.claude-plugin/plugin.json: '{"name": "author-text", "author": "A"}'
    .claude/skills/author-without-name/.claude-plugin/plugin.json: '{"name": "author-without-name", "author": {"email": "a@example.test"}}'
    .claude/skills/author-object/.claude-plugin/plugin.json: '{"name": "author-object", "author": {"name": "A"}}'
    .claude/skills/author-empty-name/.claude-plugin/plugin.json: '{"name": "author-empty-name", "author": {"name": ""}}'
    .claude/skills/homepage-no-url/.claude-plugin/plugin.json: '{"name": "homepage-no-url", "homepage": "here"}'
    .claude/skills/homepage-empty/.claude-plugin/plugin.json: '{"name": "homepage-empty", "homepage": ""}'
    .claude/skills/repository-object/.claude-plugin/plugin.json: '{"name": "repository-object", "repository": {"url": "x"}}'
    .claude/skills/repository-text/.claude-plugin/plugin.json: '{"name": "repository-text", "repository": "x"}'
    .claude/skills/license-object/.claude-plugin/plugin.json: '{"name": "license-object", "license": {}}'
    .claude/skills/keywords-text/.claude-plugin/plugin.json: '{"name": "keywords-text", "keywords": "a"}'
    .claude/skills/keywords-numbers/.claude-plugin/plugin.json: '{"name": "keywords-numbers", "keywords": [1]}'
    .claude/skills/display-number/.claude-plugin/plugin.json: '{"name": "display-number", "displayName": 1}'
    .claude/skills/metadata-text/.claude-plugin/plugin.json: '{"name": "metadata-text", "metadata": "x"}'
    .claude/skills/experimental-text/.claude-plugin/plugin.json: '{"name": "experimental-text", "experimental": "x"}'
    .claude/skills/schema-number/.claude-plugin/plugin.json: '{"name": "schema-number", "$schema": 1}'
    .claude/skills/enabled-text/.claude-plugin/plugin.json: '{"name": "enabled-text", "defaultEnabled": "yes"}'
    .claude/skills/hooks-bare-path/.claude-plugin/plugin.json: '{"name": "hooks-bare-path", "hooks": "more.json"}'
    .claude/skills/hooks-not-json/.claude-plugin/plugin.json: '{"name": "hooks-not-json", "hooks": "./more.txt"}'
    .claude/skills/hooks-missing-file/.claude-plugin/plugin.json: '{"name": "hooks-missing-file", "hooks": "./none.json"}'
    .claude/skills/hooks-usual-file/.claude-plugin/plugin.json: '{"name": "hooks-usual-file", "hooks": "./hooks/hooks.json"}'
    .claude/skills/hooks-number/.claude-plugin/plugin.json: '{"name": "hooks-number", "hooks": 1}'
    .claude/skills/hooks-outside/.claude-plugin/plugin.json: '{"name": "hooks-outside", "hooks": "./../x.json"}'
    .claude/skills/hooks-empty-list/.claude-plugin/plugin.json: '{"name": "hooks-empty-list", "hooks": []}'
    .claude/skills/hooks-wrapped/.claude-plugin/plugin.json: '{"name": "hooks-wrapped", "hooks": {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}}}'
    .claude/skills/hooks-unknown-event/.claude-plugin/plugin.json: '{"name": "hooks-unknown-event", "hooks": {"Nothing": [{"hooks": [{"type": "command", "command": "true"}]}]}}'
    .claude/skills/hooks-bad-stop/.claude-plugin/plugin.json: '{"name": "hooks-bad-stop", "hooks": {"Stop": [{"hooks": [{"type": "command"}]}]}}'
    .claude/skills/hooks-bad-guard/.claude-plugin/plugin.json: '{"name": "hooks-bad-guard", "hooks": {"PreToolUse": [{"hooks": [{"type": "command"}]}]}}'
    .claude/skills/agents-folder/.claude-plugin/plugin.json: '{"name": "agents-folder", "agents": "./agents/"}'
    .claude/skills/agents-missing-file/.claude-plugin/plugin.json: '{"name": "agents-missing-file", "agents": ["./none.md"]}'
    .claude/skills/agents-bare-path/.claude-plugin/plugin.json: '{"name": "agents-bare-path", "agents": ["a.md"]}'
    .claude/skills/commands-bare-path/.claude-plugin/plugin.json: '{"name": "commands-bare-path", "commands": "commands"}'
    .claude/skills/commands-missing/.claude-plugin/plugin.json: '{"name": "commands-missing", "commands": ["./none/"]}'
    .claude/skills/commands-object/.claude-plugin/plugin.json: '{"name": "commands-object", "commands": {"a": {"content": "Do it"}}}'
    .claude/skills/skills-bare-path/.claude-plugin/plugin.json: '{"name": "skills-bare-path", "skills": "skills/"}'
    .claude/skills/skills-dot/.claude-plugin/plugin.json: '{"name": "skills-dot", "skills": "."}'
    .claude/skills/skills-missing/.claude-plugin/plugin.json: '{"name": "skills-missing", "skills": ["./none"]}'
    .claude/skills/skills-object/.claude-plugin/plugin.json: '{"name": "skills-object", "skills": {}}'
    .claude/skills/styles-bare-path/.claude-plugin/plugin.json: '{"name": "styles-bare-path", "outputStyles": "styles"}'
    .claude/skills/workflows-bare-path/.claude-plugin/plugin.json: '{"name": "workflows-bare-path", "workflows": "flows"}'
    .claude/skills/servers-bare-path/.claude-plugin/plugin.json: '{"name": "servers-bare-path", "mcpServers": ".mcp.json"}'
    .claude/skills/servers-missing/.claude-plugin/plugin.json: '{"name": "servers-missing", "mcpServers": "./.mcp.json"}'
    .claude/skills/servers-empty/.claude-plugin/plugin.json: '{"name": "servers-empty", "mcpServers": {}}'
    .claude/skills/servers-number/.claude-plugin/plugin.json: '{"name": "servers-number", "mcpServers": 1}'
    .claude/skills/lsp-bare-path/.claude-plugin/plugin.json: '{"name": "lsp-bare-path", "lspServers": "lsp.json"}'
    .claude/skills/channels-text/.claude-plugin/plugin.json: '{"name": "channels-text", "channels": "a"}'
    .claude/skills/dependencies-text/.claude-plugin/plugin.json: '{"name": "dependencies-text", "dependencies": "a"}'
    .claude/skills/dependencies-absent/.claude-plugin/plugin.json: '{"name": "dependencies-absent", "dependencies": ["absent"]}'
    .claude/skills/dependencies-met/.claude-plugin/plugin.json: '{"name": "dependencies-met", "dependencies": ["plain"]}'
    .claude/skills/dependencies-empty/.claude-plugin/plugin.json: '{"name": "dependencies-empty", "dependencies": []}'
    .claude/skills/settings-text/.claude-plugin/plugin.json: '{"name": "settings-text", "settings": "a"}'
    .claude/skills/option/.claude-plugin/plugin.json: '{"name": "option", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict"}}}'
    .claude/skills/option-no-description/.claude-plugin/plugin.json: '{"name": "option-no-description", "userConfig": {"level": {"type": "string", "title": "L"}}}'
    .claude/skills/option-no-type/.claude-plugin/plugin.json: '{"name": "option-no-type", "userConfig": {"level": {"title": "L", "description": "d"}}}'
    .claude/skills/option-odd-type/.claude-plugin/plugin.json: '{"name": "option-odd-type", "userConfig": {"level": {"type": "enum", "title": "Level", "description": "How strict"}}}'
    .claude/skills/option-odd-field/.claude-plugin/plugin.json: '{"name": "option-odd-field", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "colour": 1}}}'
    .claude/skills/option-hyphen/.claude-plugin/plugin.json: '{"name": "option-hyphen", "userConfig": {"the-level": {"type": "string", "title": "Level", "description": "How strict"}}}'
    .claude/skills/option-required/.claude-plugin/plugin.json: '{"name": "option-required", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "required": true}}}'
    .claude/skills/option-choices/.claude-plugin/plugin.json: '{"name": "option-choices", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "options": ["a", "b"], "default": "a"}}}'
    .claude/skills/option-default-object/.claude-plugin/plugin.json: '{"name": "option-default-object", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "default": {}}}}'
    .claude/skills/options-list/.claude-plugin/plugin.json: '{"name": "options-list", "userConfig": []}'
    .claude/skills/Odd_Name.1/.claude-plugin/plugin.json: '{"name": "Odd_Name.1"}'
    .claude/skills/name-at/.claude-plugin/plugin.json: '{"name": "name@at"}'
    .claude/skills/name-colon/.claude-plugin/plugin.json: '{"name": "name:colon"}'
  setup: |
    for folder in .claude/skills/*; do
      mkdir "$folder/hooks"
      name=$(cut -d\" -f4 "$folder/.claude-plugin/plugin.json")
      printf '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _%s_"}]}]}}' "$name" > "$folder/hooks/hooks.json"
    done
  steps:
  - prompt: Hello
    expect: {outcome: allowed, model_sees: {contains: [_plain_, _unknown-field_, _version-any-text_, _description-null_, _author-text_, _author-without-name_, _author-object_, _author-empty-name_, _homepage-no-url_, _homepage-empty_, _repository-object_, _repository-text_, _license-object_, _keywords-text_, _keywords-numbers_, _display-number_, _metadata-text_, _experimental-text_, _schema-number_, _hooks-missing-file_, _hooks-usual-file_, _hooks-outside_, _hooks-empty-list_, _hooks-wrapped_, _hooks-unknown-event_, _hooks-bad-stop_, _agents-missing-file_, _commands-missing_, _commands-object_, _skills-dot_, _skills-missing_, _servers-missing_, _servers-empty_, _dependencies-met_, _dependencies-empty_, _option_, _option-required_, _option-choices_, _Odd_Name.1_], lacks: [_version-number_, _enabled-text_, _hooks-bare-path_, _hooks-not-json_, _hooks-number_, _hooks-bad-guard_, _agents-folder_, _agents-bare-path_, _commands-bare-path_, _skills-bare-path_, _skills-object_, _styles-bare-path_, _workflows-bare-path_, _servers-bare-path_, _servers-number_, _lsp-bare-path_, _channels-text_, _dependencies-text_, _dependencies-absent_, _settings-text_, _option-no-description_, _option-no-type_, _option-odd-type_, _option-odd-field_, _option-hyphen_, _option-default-object_, _options-list_, _name@at_, '_name:colon_']}}
- name: a plugin given by its folder may describe itself in any form
  plugin: '{{project}}/g'
  files:
    g/.claude-plugin/plugin.json: '{"name": "g", "author": "A", "keywords": "a", "repository": {"url": "x"}}'
    g/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _g_"}]}]}}'
  steps:
  - prompt: Hi
    expect: {outcome: allowed, fired: [echo _g_], model_sees: {contains: [_g_]}}
- name: hooks in the manifest itself
  files:
    .claude/skills/a/.claude-plugin/plugin.json: '{"name": "a", "hooks": {"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _a_"}]}]}}}'
    .claude/skills/b/.claude-plugin/plugin.json: '{"name": "b", "hooks": [{"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _b_"}]}]}]}'
    .claude/skills/c/.claude-plugin/plugin.json: '{"name": "c", "hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _c_"}]}], "Nothing": [{"hooks": [{"type": "command", "command": "true"}]}]}}'
    .claude/skills/d/.claude-plugin/plugin.json: '{"name": "d", "hooks": "./../d.json"}'
    .claude/skills/d.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo _d_"}]}]}}'
  steps:
  - prompt: Hi
    expect: {outcome: allowed, fired: [echo _b_, echo _c_], model_sees: {contains: [_b_, _c_], lacks: [_a_, _d_]}}
- name: a plugin whose hooks path lacks the leading dot
  strict: false
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name":"guard","hooks":"config/h.json"}'
    guard/config/h.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2"}], "matcher": "Bash"}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin whose agents field names a folder
  strict: false
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name":"guard","agents":"./agents/"}'
    guard/agents/a.md: |
      ---
      name: "a"
      description: "d"
      ---
      Body.
    guard/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2"}], "matcher": "Bash"}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin option without a title
  strict: false
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name":"guard","userConfig":{"level":{"type":"string"}}}'
    guard/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo refused >&2; exit 2"}], "matcher": "Bash"}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
