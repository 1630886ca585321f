# What Claude Code's references on permissions and on permission modes state, put to the CLI.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: a broad deny or ask rule outranks a narrow allow rule
  spec: [permission.order]
  settings: {permissions: {allow: ['Bash(tool s3 ls)', 'Bash(other s3 ls)'], deny: ['Bash(tool *)'], ask: ['Bash(other *)']}}
  steps:
  - {tool: Bash, input: {command: tool s3 ls}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: other s3 ls}, expect: {outcome: asked}}
- name: a star can stand anywhere, and spans arguments
  spec: [bash.pattern]
  settings: {permissions: {allow: ['Bash(tool * main)', 'Bash(* --version)', 'Bash(* --help *)', 'Bash(one *)', 'Bash(two*)', 'Bash(three:* push)']}}
  steps:
  - {tool: Bash, input: {command: tool merge main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: tool push origin main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: tool main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: any --version}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: any --help me}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: any --help}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: one}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: one -l}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: oneself}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: twofold}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: three a push}, expect: {outcome: asked}}
- name: each separator divides a script into commands
  spec: [bash.allow]
  settings: {permissions: {allow: ['Bash(tool:*)']}}
  steps:
  - {tool: Bash, input: {command: 'tool && other'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool || other'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool; other'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool | other'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool |& other'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool & other'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "tool\nother"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool |& tool'}, expect: {outcome: allowed}}
- name: an allow rule looks past the listed wrappers and no others
  spec: [bash.wrappers]
  settings: {permissions: {allow: ['Bash(tool test *)', 'Bash(devbox run *)']}}
  steps:
  - {tool: Bash, input: {command: timeout 30 tool test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: time tool test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: nice tool test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: nohup tool test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: stdbuf -oL tool test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: command tool test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: builtin tool test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: noglob tool test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: command -v tool test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: nocorrect tool test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'NODE_ENV=test tool test'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'FOO=bar tool test'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: xargs tool test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: xargs -n1 tool test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: direnv exec . tool test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: mise exec tool test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: devbox run rm -rf nothing}, expect: {outcome: allowed}}
- name: a prefix rule does not allow a program that runs another, and an exact rule does
  spec: [bash.exact-only]
  settings: {permissions: {allow: ['Bash(watch *)', 'Bash(setsid *)', 'Bash(ionice *)', 'Bash(flock *)', 'Bash(find *)', 'Bash(setsid true)', 'Bash(find . -name zz -delete)']}}
  steps:
  - {tool: Bash, input: {command: watch --version}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: setsid ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: ionice ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: flock a.txt ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: find . -name yy -delete}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: setsid true}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: find . -name zz -delete}, expect: {outcome: allowed}}
- name: the commands that the reference calls read-only
  spec: [bash.read-only]
  setup: git init -q -b main
  steps:
  - {tool: Bash, input: {command: 'ls *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'wc -l src/*.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: cat a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: echo a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: pwd}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: head a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: tail a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: grep a a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: find . -name a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: which ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: diff a.txt src/b.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: stat a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: du src}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'find *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sort *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'sed -n 1p *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'git log *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: docker -H x ps}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: docker ps --context x}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: docker ps --url x}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: docker ps --connection x}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: file a.txt}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: file -m a.txt a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: file --files-from a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && ls'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd nowhere; grep -r a . 2>/dev/null'}, expect: {outcome: allowed}}
- name: an ask or deny rule reaches a read-only command
  spec: [bash.deny]
  settings: {permissions: {ask: ['Bash(ls *)'], deny: ['Bash(cat *)']}}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: cat a.txt}, expect: {outcome: denied, by: rule}}
- name: a redirect is judged as a write
  spec: [bash.paths]
  settings: {permissions: {allow: ['Bash(tool *)', 'Edit(out/**)', 'Edit(~/ok)'], deny: ['Edit(secret)']}}
  steps:
  - {tool: Bash, input: {command: 'tool > out/a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool >> out/a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool 2> out/a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool > a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool > secret'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'tool > out/.bashrc'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool > /dev/null'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tool > ~/ok'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tool > out/*'}, expect: {outcome: asked}}
- name: a rule on a parameter
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  spec: [rule.parameter]
  settings: {permissions: {deny: ['Bash(run_in_background:true)', 'Bash(description : *secret*)', 'Bash(command:ls *)', 'Read(file_path:*)', 'Grep(path:src)', 'Grep(output_mode:count)', 'Grep(pattern:b)', 'Glob(path:src)', 'Glob(pattern:*.md)'], ask: ['Bash(timeout:*)'], allow: ['Bash(description:fine)']}}
  steps:
  - {tool: Bash, input: {command: ls, run_in_background: true}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: ls, run_in_background: false}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, description: a secret thing}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: ls -l}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls, timeout: 5000}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: tool, description: fine}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{project}}/a.txt'}, expect: {outcome: allowed}}
  - {tool: Grep, input: {pattern: 'a', path: src}, expect: {outcome: allowed}}
  - {tool: Grep, input: {pattern: 'a', output_mode: count}, expect: {outcome: denied, by: rule}}
  - {tool: Grep, input: {pattern: 'b'}, expect: {outcome: denied, by: rule}}
  - {tool: Glob, input: {pattern: '*', path: src}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: '*.md'}, expect: {outcome: allowed}}
- name: a star in the name of a tool
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write, mcp__one__get_a, mcp__one__put_a, mcp__three__look, mcp__two__look]
  spec: [rule.whole-tool]
  settings: {permissions: {allow: ['*', 'B*', 'mcp__*', 'mcp__one__get_*', 'mcp__t*__look'], ask: ['Gl*'], deny: ['mcp__three*']}}
  steps:
  - {tool: Bash, input: {command: tool}, expect: {outcome: asked}}
  - {tool: Glob, input: {pattern: '*'}, expect: {outcome: asked}}
  - {tool: mcp__one__get_a, input: {}, expect: {outcome: allowed}}
  - {tool: mcp__one__put_a, input: {}, expect: {outcome: asked}}
  - {tool: mcp__two__look, input: {}, expect: {outcome: asked}}
  - {tool: mcp__three__look, input: {}, expect: {outcome: unavailable}}
- name: path rules for tools other than Read and Edit do nothing
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  spec: [path.tools]
  settings: {permissions: {deny: ['Write(one)', 'MultiEdit(one)', 'NotebookEdit(*.ipynb)', 'Glob(src/**)', 'Read(two)', 'Read(*.ipynb)']}}
  mode: acceptEdits
  steps:
  - {tool: Write, input: {file_path: '{{project}}/one', content: 'a'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{project}}/two', content: 'a'}, expect: {outcome: denied, by: rule}}
  - {tool: Glob, input: {pattern: '*', path: '{{project}}/src'}, expect: {outcome: allowed}}
- name: Read and Edit deny rules reach the file commands, and no other program
  spec: [bash.paths]
  settings: {permissions: {deny: ['Read(a.txt)'], allow: ['Bash(python3:*)', 'Bash(node:*)', 'Bash(sed:*)']}}
  steps:
  - {tool: Bash, input: {command: cat a.txt}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: head a.txt}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: tail a.txt}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: sed -n 1p a.txt}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: python3 a.txt}, expect: {outcome: allowed}}
- name: a leading slash counts from the source of the settings
  spec: [path.pattern]
  files: {secrets/k: 'a', '~/.claude/secrets/k': 'a', local/k: 'a', src/local/k: 'a', etc/hostname: 'a', '~/.env': 'a'}
  user_settings: {permissions: {deny: ['Read(/secrets/**)']}}
  local_settings: {permissions: {deny: ['Read(/local/**)']}}
  settings: {permissions: {deny: ['Read(/etc/hostname)', 'Read(//**/.env)']}}
  steps:
  - {tool: Read, input: {file_path: '{{project}}/secrets/k'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{home}}/.claude/secrets/k'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{project}}/local/k'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '{{project}}/src/local/k'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{project}}/etc/hostname'}, expect: {outcome: denied, by: rule}}
  - {tool: Read, input: {file_path: '/etc/hostname'}, expect: {outcome: asked}}
  - {tool: Read, input: {file_path: '{{home}}/.env'}, expect: {outcome: denied, by: rule}}
- name: one folder name matches at the top in an allow rule, and at any depth in an ask rule
  spec: [path.pattern]
  settings: {permissions: {allow: ['Edit(src/**)', 'Edit(**/lib/**)', 'Edit(app/ui/**)', 'Edit(vendor/doc/**)'], ask: ['Edit(doc/**)']}}
  steps:
  - {tool: Write, input: {file_path: '{{project}}/src/n', content: 'a'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{project}}/vendor/src/n', content: 'a'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{project}}/vendor/lib/n', content: 'a'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{project}}/vendor/app/ui/n', content: 'a'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{project}}/vendor/doc/n', content: 'a'}, expect: {outcome: asked}}
- name: escaped brackets in a path rule are literal
  spec: [path.pattern]
  settings: {permissions: {allow: ['Edit(\[2024\] a/**)', 'Edit([2025] a/**)']}}
  steps:
  - {tool: Write, input: {file_path: '{{project}}/[2024] a/n', content: 'a'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{project}}/[2025] a/n', content: 'a'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{project}}/5 a/n', content: 'a'}, expect: {outcome: allowed}}
- name: a domain rule, as a deny rule
  spec: [rule.domain]
  settings: {permissions: {deny: ['WebFetch(domain:A.test.)', 'WebFetch(domain:*.b.test)', 'WebFetch(domain:c.*)'], ask: [WebFetch]}}
  steps:
  - {tool: WebFetch, input: {url: 'https://a.test./', prompt: 'a'}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://x.y.b.test/', prompt: 'a'}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://b.test/', prompt: 'a'}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://c.test/', prompt: 'a'}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://c.evil.test/', prompt: 'a'}, expect: {outcome: asked}}
- name: a deny rule of any scope outranks an allow rule of any other
  spec: [permission.order]
  settings: {permissions: {allow: ['Bash(one *)'], deny: ['Bash(two *)']}}
  user_settings: {permissions: {deny: ['Bash(one *)'], allow: ['Bash(two *)']}}
  steps:
  - {tool: Bash, input: {command: one}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: two}, expect: {outcome: denied, by: rule}}
- name: additional directories follow the mode, and only a glob makes their removal critical
  spec: [path.outside, bash.critical]
  files: {'~/extra/in/k': 'a'}
  settings: {permissions: {additionalDirectories: ['{{home}}/extra/in']}}
  mode: acceptEdits
  steps:
  - {tool: Read, input: {file_path: '{{home}}/extra/in/k'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{home}}/extra/in/n', content: 'a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'touch {{home}}/extra/in/m'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'touch {{home}}/extra/m'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rm -rf {{home}}/extra/in/*'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir {{home}}/extra/in'}, expect: {outcome: allowed}}
- name: removals around an additional directory in bypassPermissions
  spec: [bash.critical]
  files: {'~/extra/in/k': 'a', '~/other/k': 'a'}
  settings: {permissions: {additionalDirectories: ['{{home}}/extra/in']}}
  mode: bypassPermissions
  steps:
  - {tool: Bash, input: {command: 'rmdir {{home}}/extra/in/*'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir {{home}}/extra/*'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir {{home}}/extra/in'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'rmdir {{home}}/extra'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'rmdir {{home}}/other/*'}, expect: {outcome: allowed}}
- name: critical removals in bypassPermissions
  spec: [bash.critical]
  mode: bypassPermissions
  steps:
  - {tool: Bash, input: {command: rmdir /}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir /nothing}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir /nothing/below}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'rmdir ~'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir .}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: rmdir ..}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir ./*'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir src/*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'rmdir "$NOTHING"/*'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir "$NOTHING"/'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir "$NOTHING"/nothing'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'rmdir "$NOTHING"'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'rmdir $NOTHING/*.none'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir "${NOTHING:?}"/*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'X=nothing; rmdir "$X"/*'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'echo "$(rmdir ~)"'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'echo `rmdir ~`'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cat <(rmdir ~)'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'echo $(ls); rmdir ~'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir $PWD'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'rmdir "$(pwd)"'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && rmdir *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd nowhere && rmdir .'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cd {{project}}/nowhere && rmdir *'}, expect: {outcome: asked}}
- name: dontAsk runs what is approved beforehand, and denies the rest
  spec: [mode.dont-ask]
  mode: dontAsk
  settings: {permissions: {allow: ['Bash(tool *)', 'Bash(rmdir *)', 'Edit(.claude/**)'], ask: ['Bash(ls -l)']}}
  steps:
  - {tool: Bash, input: {command: tool}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: ls -l}, expect: {outcome: denied, by: mode}}
  - {tool: Bash, input: {command: other}, expect: {outcome: denied, by: mode}}
  - {tool: Bash, input: {command: 'rmdir ~'}, expect: {outcome: denied, by: mode}}
  - {tool: Write, input: {file_path: '{{project}}/.claude/n', content: 'a'}, expect: {outcome: denied, by: mode}}
- name: a hook's allow does not lift a critical removal in dontAsk
  spec: [mode.dont-ask, bash.critical]
  mode: dontAsk
  hook: 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'''
  steps:
  - {tool: Bash, input: {command: other}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'rmdir ~'}, expect: {outcome: denied, by: mode}}
- name: manual is another name for the default mode
  spec: [permission.order]
  settings: {permissions: {defaultMode: manual}}
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: touch b}, expect: {outcome: asked}}
- name: protected paths in acceptEdits
  spec: [path.protected]
  mode: acceptEdits
  settings: {permissions: {allow: ['Edit(.claude/**)']}}
  steps:
  - {tool: Write, input: {file_path: '{{project}}/.claude/n', content: 'a'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{project}}/.claude/worktrees/w/n', content: 'a'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{project}}/.claude/worktrees/w/.claude/n', content: 'a'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{project}}/.claude/skills/s/SKILL.md', content: 'a'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{project}}/.config/git/n', content: 'a'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{project}}/.config/n', content: 'a'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{project}}/src/.npmrc', content: 'a'}, expect: {outcome: asked}}
  - {tool: Write, input: {file_path: '{{project}}/.github/n', content: 'a'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{project}}/.gitignore', content: 'a'}, expect: {outcome: allowed}}
- name: a shell that leaves the working folders is put back
  spec: [bash.cd]
  mode: bypassPermissions
  hook: {event: PreToolUse, matcher: Read, command: 'grep -q ''"cwd":"[^"]*/src"'' && exit 2; exit 0'}
  steps:
  - {tool: Bash, input: {command: cd src}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{project}}/a.txt'}, expect: {outcome: denied, by: hook}}
  - {tool: Bash, input: {command: cd /usr}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{project}}/a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: pushd src}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{project}}/a.txt'}, expect: {outcome: denied, by: hook}}
  - {tool: Bash, input: {command: 'cd .. && (cd src)'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{project}}/a.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cd src && ls | head'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{project}}/a.txt'}, expect: {outcome: denied, by: hook}}
- name: colon and star in a rule about files
  spec: [rule.syntax, rule.parameter]
  files: {'a:1': 'a'}
  settings: {permissions: {deny: ['Read(a:*)', 'Edit(b:*)', 'Read(limit:*)', 'Read(offset:2)', 'Write(content:*x)', 'Write(content:y*)']}}
  mode: acceptEdits
  steps:
  - {tool: Read, input: {file_path: '{{project}}/a:1'}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{project}}/b:1', content: 'a'}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{project}}/a.txt', limit: 1}, expect: {outcome: allowed}}
  - {tool: Read, input: {file_path: '{{project}}/a.txt', offset: 2}, expect: {outcome: denied, by: rule}}
  - {tool: Write, input: {file_path: '{{project}}/c', content: ax}, expect: {outcome: allowed}}
  - {tool: Write, input: {file_path: '{{project}}/d', content: ya}, expect: {outcome: denied, by: rule}}
- name: parameters of searches
  tools: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]
  spec: [rule.parameter]
  settings: {permissions: {deny: ['Glob(pattern:*.md)', 'Glob(pattern:a)', 'Grep(glob:*.md)']}}
  steps:
  - {tool: Glob, input: {pattern: '*.md'}, expect: {outcome: allowed}}
  - {tool: Glob, input: {pattern: 'a'}, expect: {outcome: denied, by: rule}}
  - {tool: Grep, input: {pattern: 'a', glob: '*.md'}, expect: {outcome: denied, by: rule}}
