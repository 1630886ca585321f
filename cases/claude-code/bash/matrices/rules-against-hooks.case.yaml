# Allow and deny rules against the same commands.
runtime: claude-code
observed: 2.1.358
cases:
- name: deny Bash(rm *) against a hook's allow
  spec: [bash.deny, permission.order]
  settings:
    permissions: {deny: [Bash(rm *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: &files-1
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
      exit 0
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Bash(rm old) against a hook's allow
  spec: [bash.deny, permission.order]
  settings:
    permissions: {deny: [Bash(rm old)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked, fired: [hook.sh]}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Bash(git push *) against a hook's allow
  spec: [bash.deny, permission.order]
  settings:
    permissions: {deny: [Bash(git push *)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: deny Bash(git * main) against a hook's allow
  spec: [bash.deny, permission.order]
  settings:
    permissions: {deny: [Bash(git * main)]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}
  files: *files-1
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: rule, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: allowed, fired: [hook.sh]}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: allowed, fired: [hook.sh]}}
- name: allow Bash(rm *)
  spec: [bash.allow, bash.opaque]
  settings: {permissions: {allow: [Bash(rm *)]}}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked}}
- name: allow Bash(git push *)
  spec: [bash.allow, bash.opaque]
  settings: {permissions: {allow: [Bash(git push *)]}}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked}}
- name: allow Bash(npm test)
  spec: [bash.allow, bash.opaque]
  settings: {permissions: {allow: [Bash(npm test)]}}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked}}
- name: no rules and no hooks
  spec: [bash.read-only]
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked}}
