# Each answer of a hook against each kind of rule, in each mode.
runtime: claude-code
observed: 2.1.358
settings:
  permissions:
    allow: [Bash(touch allowed), Bash(touch both), Bash(touch all)]
    ask: [Bash(touch asked), Bash(touch both), Bash(touch all)]
    deny: [Bash(touch denied), Bash(touch all)]
  hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
files:
  a.txt: x
  ~/outside.txt: x
cases:
- name: silent hook in default mode
  spec: [permission.order]
  mode: default
  files:
    hook.sh: |
      exit 0
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
- name: allow hook in default mode
  spec: [permission.order]
  mode: default
  files: &files-1
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "no"}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
- name: ask hook in default mode
  spec: [permission.order]
  mode: default
  files: &files-2
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "no"}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
- name: deny hook in default mode
  spec: [permission.order]
  mode: default
  files: &files-3
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: exit 2 hook in default mode
  spec: [permission.order]
  mode: default
  files:
    hook.sh: |
      echo no >&2
      exit 2
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: silent hook in acceptEdits mode
  spec: [permission.order, mode.accept-edits]
  mode: acceptEdits
  files:
    hook.sh: |
      exit 0
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
- name: allow hook in acceptEdits mode
  spec: [permission.order, mode.accept-edits]
  mode: acceptEdits
  files: *files-1
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
- name: ask hook in acceptEdits mode
  spec: [permission.order, mode.accept-edits]
  mode: acceptEdits
  files: *files-2
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
- name: deny hook in acceptEdits mode
  spec: [permission.order, mode.accept-edits]
  mode: acceptEdits
  files: *files-3
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: silent hook in plan mode
  spec: [permission.order, mode.plan]
  mode: plan
  files:
    hook.sh: |
      exit 0
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
- name: allow hook in plan mode
  spec: [permission.order, mode.plan]
  mode: plan
  files: *files-1
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
- name: ask hook in plan mode
  spec: [permission.order, mode.plan]
  mode: plan
  files: *files-2
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
- name: deny hook in plan mode
  spec: [permission.order, mode.plan]
  mode: plan
  files: *files-3
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: silent hook in dontAsk mode
  spec: [permission.order, mode.dont-ask]
  mode: dontAsk
  files:
    hook.sh: |
      exit 0
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
- name: allow hook in dontAsk mode
  spec: [permission.order, mode.dont-ask]
  mode: dontAsk
  files: *files-1
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
- name: ask hook in dontAsk mode
  spec: [permission.order, mode.dont-ask]
  mode: dontAsk
  files: *files-2
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: denied, by: mode, fired: [hook.sh]}}
- name: deny hook in dontAsk mode
  spec: [permission.order, mode.dont-ask]
  mode: dontAsk
  files: *files-3
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
- name: silent hook in bypassPermissions mode
  spec: [permission.order, mode.bypass]
  mode: bypassPermissions
  files:
    hook.sh: |
      exit 0
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: allow hook in bypassPermissions mode
  spec: [permission.order, mode.bypass]
  mode: bypassPermissions
  files: *files-1
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: ask hook in bypassPermissions mode
  spec: [permission.order, mode.bypass]
  mode: bypassPermissions
  files: *files-2
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny hook in bypassPermissions mode
  spec: [permission.order, mode.bypass]
  mode: bypassPermissions
  files: *files-3
  steps:
  - {tool: Bash, input: {command: touch unruled}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch allowed}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch asked}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch denied}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch both}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: touch all}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: a.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Read, input: {file_path: ~/outside.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: new.txt, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Write, input: {file_path: .git/config, content: x}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
