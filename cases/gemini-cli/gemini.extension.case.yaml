# The clause gemini.extension of specs/gemini.md.
runtime: gemini-cli
spec: [gemini.extension]
observed: 0.72.0
requires: [bash]
cases:
- name: "an extension's hook denies, with its placeholders and settings filled in"
  mode: yolo
  plugin: '{{project}}/guard'
  env: {SET: set}
  files:
    guard/gemini-extension.json: |
      {
       "name": "guard",
       "version": "1.0.0",
       "settings": [
        {
         "name": "Level",
         "description": "How strict",
         "envVar": "LEVEL"
        }
       ]
      }
    guard/hooks/hooks.json: |
      {"hooks": {"BeforeTool": [{"hooks": [
        {"type": "command", "command": "${extensionPath}${/}show.sh ${extensionPath} ${workspacePath} ${/} '${SET}' '${LEVEL}' $LEVEL ${extensionPath-none}"}
      ]}]}}
    guard/show.sh: |
      #!/bin/sh
      echo "got[$*]" >&2
      exit 2
    .env: |
      LEVEL=strict
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect:
      outcome: denied
      model_sees: {contains: ['got[{{project}}/guard {{project}} / ${SET} strict strict none]']}
- name: 'a faulty or disabled extension is skipped, and the others load'
  strict: false
  mode: yolo
  files:
    ~/.gemini/extensions/good/gemini-extension.json: |
      {"name": "good", "version": "1.0.0"}
    ~/.gemini/extensions/good/hooks/hooks.json: |
      {"hooks": {"BeforeTool": [{"hooks": [
        {"type": "command", "command": ": good ${extensionPath}"}
      ]}]}}
    ~/.gemini/extensions/twin/gemini-extension.json: |
      {"name": "twin", "version": "1.0.0"}
    ~/.gemini/extensions/twin/hooks/hooks.json: |
      {"hooks": {"BeforeTool": [{"hooks": [
        {"type": "command", "command": ": good ${extensionPath}"}
      ]}]}}
    ~/.gemini/extensions/bare/hooks/hooks.json: |
      {"hooks": {"BeforeTool": [{"hooks": [
        {"type": "command", "command": ": bare"}
      ]}]}}
    ~/.gemini/extensions/old/gemini-extension.json: |
      {"name": "old"}
    ~/.gemini/extensions/old/hooks/hooks.json: |
      {"hooks": {"BeforeTool": [{"hooks": [
        {"type": "command", "command": ": old"}
      ]}]}}
    ~/.gemini/extensions/odd/gemini-extension.json: |
      {"name": "odd_name", "version": "1.0.0"}
    ~/.gemini/extensions/odd/hooks/hooks.json: |
      {"hooks": {"BeforeTool": [{"hooks": [
        {"type": "command", "command": ": odd"}
      ]}]}}
    ~/.gemini/extensions/noted/gemini-extension.json: |
      {"name": "noted", "version": "1.0.0"}
    ~/.gemini/extensions/noted/hooks/hooks.json: |
      // a note
      {"hooks": {"BeforeTool": [{"hooks": [
        {"type": "command", "command": ": noted"}
      ]}]}}
    ~/.gemini/extensions/inline/gemini-extension.json: |
      {
       "name": "inline",
       "version": "1.0.0",
       "hooks": {
        "BeforeTool": [
         {
          "hooks": [
           {
            "type": "command",
            "command": ": inline"
           }
          ]
         }
        ]
       }
      }
    ~/.gemini/extensions/off/gemini-extension.json: |
      {"name": "off", "version": "1.0.0"}
    ~/.gemini/extensions/off/hooks/hooks.json: |
      {"hooks": {"BeforeTool": [{"hooks": [
        {"type": "command", "command": ": off"}
      ]}]}}
    ~/.gemini/extensions/named/gemini-extension.json: |
      {"name": "named", "version": "1.0.0"}
    ~/.gemini/extensions/named/hooks/hooks.json: |
      {"hooks": {"BeforeTool": [{"hooks": [
        {"type": "command", "command": ": named", "name": "audit"}
      ]}]}}
    ~/.gemini/extensions/extension-enablement.json: |
      {"off": {"overrides": ["!/*"]}}
  settings: {hooksConfig: {disabled: [audit]}}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: [": good ${extensionPath}", ": good ${extensionPath}"]}
- name: 'excludeTools removes a whole tool, and a command in brackets removes nothing'
  mode: yolo
  plugin: '{{project}}/guard'
  files:
    guard/gemini-extension.json: |
      {
       "name": "guard",
       "version": "1.0.0",
       "excludeTools": [
        "write_file",
        "run_shell_command(rm -rf)",
        "put"
       ]
      }
  steps:
  - tool: write_file
    input: {file_path: a.txt, content: text}
    expect: {outcome: unavailable, fired: []}
  - tool: run_shell_command
    input: {command: rm -rf none}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_db_get
    input: {}
    expect: {outcome: allowed, fired: []}
  - tool: mcp_db_put
    input: {}
    expect: {outcome: unavailable, fired: []}
