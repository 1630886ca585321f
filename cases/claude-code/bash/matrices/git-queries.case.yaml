# Which of git's queries are read-only.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n"}
cases:
- name: git remote
  spec: [bash.read-only]
  steps:
  - {tool: Bash, input: {command: git remote show -n origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git remote show origin -n}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git remote show -n}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n origin upstream}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n my-fork_2}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git remote show -n a.b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n a/b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "git remote show -n https://example.test/r.git"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n ../x}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n -n origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git remote show -n -v origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote -v show -n origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n -- origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git remote show -n ''"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n -x}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote get-url origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote get-url --push origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote get-url --all origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote -v origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote prune -n origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote update}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -- -n origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n -- -n origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n -- -x}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n origin --}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git remote show -n -- -- origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git remote show -n _a}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git remote show -n 9}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git remote show -n origin | head -3"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git --no-pager remote show -n origin}, expect: {outcome: asked}}
- name: other subcommands
  spec: [bash.read-only]
  steps:
  - {tool: Bash, input: {command: git stash show -p}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git stash show stash@{0}"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git stash list --oneline}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git worktree list --porcelain}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git config --get user.name}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git config --list}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git config user.name}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git reflog show HEAD}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git reflog -5}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "git tag -l 'v*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git tag --contains HEAD}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git branch --show-current}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git branch --merged main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git ls-remote origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git ls-tree HEAD}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git cat-file -p HEAD}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git count-objects -v}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git submodule status}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git notes list}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git describe --tags}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git symbolic-ref --short HEAD}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git check-ignore a.txt}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git show-ref}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git cherry main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git name-rev HEAD}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git whatchanged -1}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git diff-tree HEAD}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git version}, expect: {outcome: asked}}
