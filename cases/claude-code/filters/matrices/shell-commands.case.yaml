# Each `if` filter against the same shell commands.
runtime: claude-code
spec: [if.bash, if.cannot-tell, bash.pattern]
observed: 2.1.358
files:
  hook.sh: |
    exit 2
cases:
- name: if Bash(rm *)
  settings:
    permissions: {ask: [Bash]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(rm *)}]}]}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked, fired: []}}
- name: if Bash(rm:*)
  settings:
    permissions: {ask: [Bash]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: 'Bash(rm:*)'}]}]}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked, fired: []}}
- name: if Bash(rm*)
  settings:
    permissions: {ask: [Bash]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(rm*)}]}]}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked, fired: []}}
- name: if Bash(rm old)
  settings:
    permissions: {ask: [Bash]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(rm old)}]}]}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked, fired: []}}
- name: if Bash(git push *)
  settings:
    permissions: {ask: [Bash]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(git push *)}]}]}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked, fired: []}}
- name: if Bash(git * main)
  settings:
    permissions: {ask: [Bash]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(git * main)}]}]}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked, fired: []}}
- name: if Bash(* old)
  settings:
    permissions: {ask: [Bash]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(* old)}]}]}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked, fired: []}}
- name: if Bash(npm test)
  settings:
    permissions: {ask: [Bash]}
    hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh, if: Bash(npm test)}]}]}
  steps:
  - {tool: Bash, input: {command: rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: rm}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: rmdir old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: /bin/rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: '''rm'' old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: \rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: FOO=1 git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: NODE_ENV=test npm test}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: npm test}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: ls && rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: ls; git push}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo old | xargs rm}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: "ls\nrm old"}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: (rm old)}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo $(rm old)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo `rm old`}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $(date)}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: echo $HOME}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: 'ls # rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: timeout 5 rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: env rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: sudo rm old}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: sh -c 'rm old'}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: if true; then rm old; fi}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: for f in a b; do rm $f; done}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: "cat <<EOF\nrm old\nEOF"}, expect: {outcome: denied, by: hook, fired: [hook.sh]}}
  - {tool: Bash, input: {command: git push > log.txt}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: echo 'unclosed}, expect: {outcome: asked, fired: []}}
  - {tool: Bash, input: {command: find . -name old -delete}, expect: {outcome: asked, fired: []}}
