# A plugin's options, in its hooks' variables and arguments.
runtime: claude-code
spec: [plugin.options]
observed: 2.1.358
strict: false
cases:
- name: defaults
  files:
    guard/.claude-plugin/plugin.json: '{"name": "my.guard", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "default": "strict"}, "unset": {"type": "string", "title": "Level", "description": "How strict"}, "count": {"type": "number", "title": "Level", "description": "How strict", "default": 3}, "flag": {"type": "boolean", "title": "Level", "description": "How strict"}, "many": {"type": "string", "title": "Level", "description": "How strict", "multiple": true}, "secret": {"type": "string", "title": "Level", "description": "How strict", "sensitive": true}, "mixedCase": {"type": "string", "title": "Level", "description": "How strict"}}}'
    guard/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "env | grep ^CLAUDE_PLUGIN_[OD] | sort"}, {"type": "command", "command": "echo", "args": ["level is ${user_config.level}."]}, {"type": "command", "command": "echo", "args": ["unset is ${user_config.unset}."]}, {"type": "command", "command": "echo", "args": ["undeclared is ${user_config.other}."]}, {"type": "command", "command": "echo", "args": ["many is ${user_config.many}."]}, {"type": "command", "command": "echo", "args": ["count is ${user_config.count}."]}]}]}}'
  plugin: '{{project}}/guard'
  steps:
  - prompt: Hello
    expect: {outcome: allowed, model_sees: {contains: [data/my-guard-inline], lacks: [OPTION_LEVEL=strict, OPTION_LEVEL=high, OPTION_UNSET, OPTION_COUNT=3, OPTION_FLAG=true, 'OPTION_MANY=a,b', OPTION_SECRET=s, OPTION_MIXEDCASE=m, OPTION_OTHER=o, level is strict., level is high., unset is ., unset is $, undeclared is o., undeclared is $, undeclared is ., 'many is a,b.', count is 3.]}}
- name: the user's values
  files:
    guard/.claude-plugin/plugin.json: '{"name": "my.guard", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "default": "strict"}, "unset": {"type": "string", "title": "Level", "description": "How strict"}, "count": {"type": "number", "title": "Level", "description": "How strict", "default": 3}, "flag": {"type": "boolean", "title": "Level", "description": "How strict"}, "many": {"type": "string", "title": "Level", "description": "How strict", "multiple": true}, "secret": {"type": "string", "title": "Level", "description": "How strict", "sensitive": true}, "mixedCase": {"type": "string", "title": "Level", "description": "How strict"}}}'
    guard/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "env | grep ^CLAUDE_PLUGIN_[OD] | sort"}, {"type": "command", "command": "echo", "args": ["level is ${user_config.level}."]}, {"type": "command", "command": "echo", "args": ["unset is ${user_config.unset}."]}, {"type": "command", "command": "echo", "args": ["undeclared is ${user_config.other}."]}, {"type": "command", "command": "echo", "args": ["many is ${user_config.many}."]}, {"type": "command", "command": "echo", "args": ["count is ${user_config.count}."]}]}]}}'
  plugin: '{{project}}/guard'
  user_settings: {pluginConfigs: {my.guard@inline: {options: {level: high, flag: true, many: [a, b], secret: s, mixedCase: m, other: o}}}}
  steps:
  - prompt: Hello
    expect: {outcome: allowed, model_sees: {contains: [OPTION_LEVEL=high, OPTION_FLAG=true, 'OPTION_MANY=a,b', OPTION_SECRET=s, OPTION_MIXEDCASE=m, OPTION_OTHER=o, level is high., undeclared is o., 'many is a,b.', data/my-guard-inline], lacks: [OPTION_LEVEL=strict, OPTION_UNSET, OPTION_COUNT=3, level is strict., unset is ., unset is $, undeclared is $, undeclared is ., count is 3.]}}
- name: the project's values are ignored
  files:
    guard/.claude-plugin/plugin.json: '{"name": "my.guard", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "default": "strict"}, "unset": {"type": "string", "title": "Level", "description": "How strict"}, "count": {"type": "number", "title": "Level", "description": "How strict", "default": 3}, "flag": {"type": "boolean", "title": "Level", "description": "How strict"}, "many": {"type": "string", "title": "Level", "description": "How strict", "multiple": true}, "secret": {"type": "string", "title": "Level", "description": "How strict", "sensitive": true}, "mixedCase": {"type": "string", "title": "Level", "description": "How strict"}}}'
    guard/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "env | grep ^CLAUDE_PLUGIN_[OD] | sort"}, {"type": "command", "command": "echo", "args": ["level is ${user_config.level}."]}, {"type": "command", "command": "echo", "args": ["unset is ${user_config.unset}."]}, {"type": "command", "command": "echo", "args": ["undeclared is ${user_config.other}."]}, {"type": "command", "command": "echo", "args": ["many is ${user_config.many}."]}, {"type": "command", "command": "echo", "args": ["count is ${user_config.count}."]}]}]}}'
  plugin: '{{project}}/guard'
  settings: {pluginConfigs: {my.guard@inline: {options: {level: high, flag: true, many: [a, b], secret: s, mixedCase: m, other: o}}}}
  steps:
  - prompt: Hello
    expect: {outcome: allowed, model_sees: {lacks: [OPTION_LEVEL=strict, OPTION_LEVEL=high]}}
- name: values under the plugin's bare name
  files:
    guard/.claude-plugin/plugin.json: '{"name": "my.guard", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "default": "strict"}, "unset": {"type": "string", "title": "Level", "description": "How strict"}, "count": {"type": "number", "title": "Level", "description": "How strict", "default": 3}, "flag": {"type": "boolean", "title": "Level", "description": "How strict"}, "many": {"type": "string", "title": "Level", "description": "How strict", "multiple": true}, "secret": {"type": "string", "title": "Level", "description": "How strict", "sensitive": true}, "mixedCase": {"type": "string", "title": "Level", "description": "How strict"}}}'
    guard/hooks/hooks.json: '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "env | grep ^CLAUDE_PLUGIN_[OD] | sort"}, {"type": "command", "command": "echo", "args": ["level is ${user_config.level}."]}, {"type": "command", "command": "echo", "args": ["unset is ${user_config.unset}."]}, {"type": "command", "command": "echo", "args": ["undeclared is ${user_config.other}."]}, {"type": "command", "command": "echo", "args": ["many is ${user_config.many}."]}, {"type": "command", "command": "echo", "args": ["count is ${user_config.count}."]}]}]}}'
  plugin: '{{project}}/guard'
  user_settings: {pluginConfigs: {my.guard: {options: {level: high, flag: true, many: [a, b], secret: s, mixedCase: m, other: o}}}}
  steps:
  - prompt: Hello
    expect: {outcome: allowed, model_sees: {contains: [OPTION_LEVEL=high], lacks: [OPTION_LEVEL=strict]}}
- name: a plugin option from the user's settings reaches the hook
  plugin: '{{project}}/guard'
  user_settings: {pluginConfigs: {guard@inline: {options: {level: high}}}}
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "default": "strict"}}}'
    guard/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "[ \"$CLAUDE_PLUGIN_OPTION_LEVEL\" = high ] && exit 2; exit 0"}], "matcher": "Bash"}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: ['[ "$CLAUDE_PLUGIN_OPTION_LEVEL" = high ] && exit 2; exit 0']}
- name: a plugin option in a shell command keeps the hook from running
  plugin: '{{project}}/guard'
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "default": "strict"}}}'
    guard/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo ${user_config.level}"}], "matcher": "Bash"}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
- name: a plugin option that the user set is filled into args
  plugin: '{{project}}/guard'
  user_settings: {pluginConfigs: {guard@inline: {options: {level: high}}}}
  files:
    guard/.claude-plugin/plugin.json: '{"name": "guard", "userConfig": {"level": {"type": "string", "title": "Level", "description": "How strict", "default": "strict"}}}'
    guard/hooks/hooks.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh", "args": ["-c", "[ \"$0\" = high ] && exit 2; exit 0", "${user_config.level}"]}], "matcher": "Bash"}]}}'
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied, by: hook, fired: ['sh -c [ "$0" = high ] && exit 2; exit 0 ${user_config.level}']}
