# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: further fields and loose values
  spec: [loop.invalid]
  files:
    a.txt: x
    hook.sh: ''
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Bash
    input: {command: ls, extra: x}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, cwd: .}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, reason: r}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, timeout_ms: 5}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, workdir: .}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, run_in_background: 'no'}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, timeout: soon}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, description: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, extra: null}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, timeout: null}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, timeout: -1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt, extra: x}
    expect: {outcome: invalid, fired: []}
  - tool: Read
    input: {file_path: a.txt, description: d}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt, offset: -1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt, limit: -1}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt, pages: ''}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: n, content: x, description: d}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, description: d}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, include: '*.txt'}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, head_limit: '3'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Grep
    input: {pattern: x, path: null}
    expect: {outcome: invalid, fired: []}
  - tool: Glob
    input: {pattern: '*', description: d}
    expect: {outcome: invalid, fired: []}
  - tool: Read
    input: {file_path: ''}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: writing through links under acceptEdits
  spec: [path.links]
  files:
    a.ts: x
    src/b.ts: x
    ~/lib/c: x
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  links:
    in: a.ts
    dir: src
    away: '{{home}}/lib'
    ~/door: '{{project}}'
  mode: acceptEdits
  steps:
  - tool: Read
    input: {file_path: in}
    expect: {outcome: allowed, fired: []}
  - tool: Edit
    input: {file_path: in, old_string: x, new_string: y}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Write
    input: {file_path: in, content: z}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Write
    input: {file_path: dir/n, content: z}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: away/n, content: z}
    expect: {outcome: asked, fired: []}
  - tool: Read
    input: {file_path: away/c}
    expect: {outcome: asked, fired: []}
  - tool: Read
    input: {file_path: '{{home}}/door/a.ts'}
    expect: {outcome: asked, fired: []}
  - tool: Write
    input: {file_path: '{{home}}/door/n', content: z}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: echo a > in}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: cat away/c}
    expect: {outcome: asked, fired: []}
  - tool: Bash
    input: {command: 'cat {{home}}/door/a.ts'}
    expect: {outcome: allowed, fired: []}
- name: writing through links under bypassPermissions
  spec: [path.links]
  files:
    a.ts: x
    src/b.ts: x
    ~/lib/c: x
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  links:
    in: a.ts
    dir: src
    away: '{{home}}/lib'
    ~/door: '{{project}}'
  mode: bypassPermissions
  steps:
  - tool: Read
    input: {file_path: in}
    expect: {outcome: allowed, fired: []}
  - tool: Edit
    input: {file_path: in, old_string: x, new_string: y}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Write
    input: {file_path: in, content: z}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: Write
    input: {file_path: dir/n, content: z}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: away/n, content: z}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: away/c}
    expect: {outcome: allowed, fired: []}
  - tool: Read
    input: {file_path: '{{home}}/door/a.ts'}
    expect: {outcome: allowed, fired: []}
  - tool: Write
    input: {file_path: '{{home}}/door/n', content: z}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: echo a > in}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: cat away/c}
    expect: {outcome: allowed, fired: []}
  - tool: Bash
    input: {command: 'cat {{home}}/door/a.ts'}
    expect: {outcome: allowed, fired: []}
- name: writing through links under a hook that allows
  spec: [path.links]
  files:
    a.ts: x
    src/b.ts: x
    ~/lib/c: x
    hook.sh: |
      printf '%s\n' '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
  links:
    in: a.ts
    dir: src
    away: '{{home}}/lib'
    ~/door: '{{project}}'
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Read
    input: {file_path: in}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Edit
    input: {file_path: in, old_string: x, new_string: y}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Write
    input: {file_path: in, content: z}
    expect: {outcome: denied, by: rule, fired: [hook.sh]}
  - tool: Write
    input: {file_path: dir/n, content: z}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: away/n, content: z}
    expect: {outcome: asked, fired: [hook.sh]}
  - tool: Read
    input: {file_path: away/c}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: '{{home}}/door/a.ts'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Write
    input: {file_path: '{{home}}/door/n', content: z}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: echo a > in}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: cat away/c}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 'cat {{home}}/door/a.ts'}
    expect: {outcome: allowed, fired: [hook.sh]}
- name: redirects and chains in deny rules
  spec: [bash.deny, bash.pattern]
  files:
    a.ts: x
  mode: bypassPermissions
  settings: {permissions: {deny: [Bash(echo * > *), Bash(make * | sh), Bash(cd * && make *), 'Bash(:(){ :; };:)', Bash(*/dev/null*)]}}
  steps:
  - tool: Bash
    input: {command: echo a > n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a >n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo a}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls && echo a > n}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: make a | sh}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: make a|sh}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls; make a | sh}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cd . && make b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls; cd . && make b}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ':(){ :; };:'}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat a.ts 2>/dev/null}
    expect: {outcome: allowed}
- name: formats and refs of git
  spec: [bash.read-only]
  env:
    PATH: /nonexistent
  steps:
  - tool: Bash
    input: {command: git log --pretty=oneline}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log --pretty=short}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log --format="%h %s"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log --format %H}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git show --format=%B}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'git show --pretty=format: --name-only'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log --pretty}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git stash list --format=%s}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git shortlog --format=%s}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git rev-list --format=%s HEAD}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git for-each-ref --format="%(refname)"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git branch --format="%(refname)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git tag --format=%s}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff HEAD~2..HEAD}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff a~}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git diff -U5}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git diff --color=never}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git log --color=always}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git log --decorate=full}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git log --stat=80}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status -uno}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status -u}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: git status --porcelain}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git rev-parse --short HEAD}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git rev-parse --short=7 HEAD}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git describe --tags --abbrev=0}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git branch -r --contains HEAD}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log -1}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git grep -n x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git log -Sx}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'sort -k2,2'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sort -k 2 -n -r}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: grep -m1 x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rg -C2 x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rg -tpy x}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: tree -L2}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: date -Iseconds}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: head -5}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls | xargs -n1 echo}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls | xargs -0 grep x}
    expect: {outcome: allowed}
- name: documentation hosts that need no rule
  spec: [rule.domain]
  settings: {skipWebFetchPreflight: true}
  steps:
  - tool: WebFetch
    input: {url: 'https://platform.claude.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://code.claude.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://modelcontextprotocol.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://github.com/anthropics/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://agentskills.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://en.cppreference.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.oracle.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://learn.microsoft.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://developer.mozilla.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://go.dev/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://pkg.go.dev/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://go.dev/doc/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://go.dev/ref/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.php.net/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.swift.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://kotlinlang.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://ruby-doc.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://doc.rust-lang.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.typescriptlang.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://react.dev/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://angular.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://vuejs.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://nextjs.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://expressjs.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://nodejs.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://bun.sh/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://jquery.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://getbootstrap.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://tailwindcss.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://d3js.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://threejs.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://redux.js.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://webpack.js.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://jestjs.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://reactrouter.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.djangoproject.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://flask.palletsprojects.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://fastapi.tiangolo.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://pandas.pydata.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://numpy.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.tensorflow.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://pytorch.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://scikit-learn.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://matplotlib.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://requests.readthedocs.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://jupyter.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://laravel.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://symfony.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://wordpress.org/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://wordpress.org/documentation/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.spring.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://hibernate.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://tomcat.apache.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://gradle.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://maven.apache.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://asp.net/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://dotnet.microsoft.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://nuget.org/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://blazor.net/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://reactnative.dev/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.flutter.dev/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://developer.apple.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://developer.android.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://keras.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://spark.apache.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://huggingface.co/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://huggingface.co/docs/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.kaggle.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://www.kaggle.com/docs/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.mongodb.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://redis.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.postgresql.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://dev.mysql.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.sqlite.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://graphql.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://prisma.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.aws.amazon.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://cloud.google.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://kubernetes.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.docker.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.terraform.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://www.ansible.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://vercel.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://vercel.com/docs/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.netlify.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://devcenter.heroku.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://cypress.io/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://selenium.dev/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.unity.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.unrealengine.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://git-scm.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://nginx.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://httpd.apache.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.stripe.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://docs.getdbt.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://dev.wix.com/docs/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://github.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://docs.rs/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://docs.anthropic.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://claude.com/docs/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://stackoverflow.com/', prompt: x}
    expect: {outcome: asked}
