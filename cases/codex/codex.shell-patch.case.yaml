# The clause codex.shell-patch of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: a patch sent through the shell, with hooks on both tools
  spec: [codex.shell-patch]
  settings: {hooks: {PreToolUse: [{matcher: Edit, hooks: [{type: command, command: ./pre-edit.sh}]}, {matcher: Bash, hooks: [{type: command, command: ./pre-shell.sh}]}], PostToolUse: [{matcher: Edit, hooks: [{type: command, command: ./post-edit.sh}]}, {matcher: Bash, hooks: [{type: command, command: ./post-shell.sh}]}]}}
  files:
    pre-edit.sh: |
      #!/bin/sh
      exit 0
    pre-shell.sh: |
      #!/bin/sh
      exit 0
    post-edit.sh: |
      #!/bin/sh
      exit 0
    post-shell.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: new.txt\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post-edit.sh, pre-edit.sh, pre-shell.sh]}
- name: a patch sent through the shell in mode never
  spec: [codex.shell-patch, codex.escalation]
  mode: never
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: ./pre.sh}]}], PermissionRequest: [{hooks: [{type: command, command: ./ask.sh}]}], PostToolUse: [{hooks: [{type: command, command: ./post.sh}]}]}}
  files:
    pre.sh: |
      #!/bin/sh
      exit 0
    ask.sh: |
      #!/bin/sh
      exit 0
    post.sh: |
      #!/bin/sh
      exit 0
  steps:
  - tool: Bash
    input: {command: "apply_patch <<EOF\n*** Begin Patch\n*** Add File: a\n+b\n*** End Patch\nEOF", sandbox_permissions: require_escalated, justification: It needs more access}
    expect: {outcome: denied, by: mode, fired: [pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<EOF\n*** Begin Patch\n*** Add File: {{home}}/a\n+b\n*** End Patch\nEOF"}
    expect: {outcome: denied, by: mode, fired: [pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<EOF\n*** Begin Patch\n*** Add File: a\n+b\n*** End Patch\nEOF", workdir: '{{home}}'}
    expect: {outcome: denied, by: mode, fired: [pre.sh, pre.sh]}
  - tool: Bash
    input: {command: "apply_patch <<\"EOF\"\n*** Begin Patch\n*** Add File: a\n+$(rm -f x)\n*** End Patch\nEOF"}
    expect: {outcome: allowed, fired: [post.sh, pre.sh, pre.sh]}
- name: rules do not judge a patch sent through the shell, and hooks on either tool do
  spec: [codex.shell-patch]
  settings: {hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: ./shell.sh}]}, {matcher: Edit, hooks: [{type: command, command: ./edit.sh}]}], PostToolUse: [{matcher: Edit, hooks: [{type: command, command: ./post.sh}]}]}}
  files:
    .codex/rules/a.rules: |
      prefix_rule(pattern=[["apply_patch", "bash"]], decision="forbidden")
    shell.sh: |
      #!/bin/sh
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_SHELL"}}'
    edit.sh: |
      #!/bin/sh
      case $(grep -o 'File: [a-z0-9-]*' | head -n 1 | cut -d' ' -f2) in
      plain) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_EDIT"}}' ;;
      guarded) echo MARK_STDERR >&2; exit 2 ;;
      rewritten) printf '%s\n' '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"*** Begin Patch\n*** Add File: other\n+hello\n*** End Patch"}}}' ;;
      esac
    post.sh: |
      #!/bin/sh
      grep -q blocked || exit 0
      echo MARK_POST >&2; exit 2
  steps:
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: plain\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, input: {command: "*** Begin Patch\n*** Add File: plain\n+hello\n*** End Patch"}, fired: [edit.sh, post.sh, shell.sh], model_sees: {contains: [MARK_EDIT, MARK_SHELL], lacks: [MARK_POST, MARK_STDERR]}, user_sees: {lacks: [MARK_EDIT, MARK_POST, MARK_SHELL, MARK_STDERR]}}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: guarded\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: denied, by: hook, fired: [edit.sh, shell.sh], model_sees: {contains: [MARK_SHELL, MARK_STDERR], lacks: [MARK_EDIT, MARK_POST]}, user_sees: {contains: [MARK_STDERR], lacks: [MARK_EDIT, MARK_POST, MARK_SHELL]}}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: rewritten\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, input: {command: "*** Begin Patch\n*** Add File: other\n+hello\n*** End Patch"}, fired: [edit.sh, post.sh, shell.sh], model_sees: {contains: [MARK_SHELL], lacks: [MARK_EDIT, MARK_POST, MARK_STDERR]}, user_sees: {lacks: [MARK_EDIT, MARK_POST, MARK_SHELL, MARK_STDERR]}}
  - tool: Bash
    input: {command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: blocked\n+hello\n*** End Patch\nEOF"}
    expect: {outcome: allowed, input: {command: "*** Begin Patch\n*** Add File: blocked\n+hello\n*** End Patch"}, fired: [edit.sh, post.sh, shell.sh], model_sees: {contains: [MARK_POST, MARK_SHELL], lacks: [MARK_EDIT, MARK_STDERR]}, user_sees: {contains: [MARK_POST], lacks: [MARK_EDIT, MARK_SHELL, MARK_STDERR]}}
