# The paths that find is taken to read.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: the files that the tests of find name
  spec: [bash.paths]
  settings: {permissions: {deny: ["Read(a.txt)"]}}
  steps:
  - {tool: Bash, input: {command: "find src -newer a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -anewer a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -cnewer a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -mnewer a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -samefile a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -newermt a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -neweraa a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -newerBm a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -newerat a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -name a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -iname a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -ipath a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -wholename a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -iwholename a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -lname a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -ilname a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -regex a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -iregex a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -user a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -type f -newer src/b.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src ! -newer a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find -newer a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -newer /etc/passwd"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path /etc/passwd"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -name /etc/passwd"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path \"*/x/*\""}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -L a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find -H /etc"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find -P src"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -- a.txt"}, expect: {outcome: denied}}
- name: patterns of paths, with no rule
  spec: [bash.paths]
  steps:
  - {tool: Bash, input: {command: "find . -path ./node_modules -prune -o -name '*.ts' -print"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path ./node_modules -prune -o -print"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -not -path '*/node_modules/*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -not -path './node_modules/*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -not -path 'node_modules/*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*.txt'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path 'a.*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*/a.txt'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*.env*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*/.env'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path .env"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '../*'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path '/*'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path '*/../x'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path '~/x'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path ''"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*/.git/*' -prune"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path './.git' -prune"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*/{a,b}/*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path 'src/[ab]*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -newermt '2026-01-01 10:00'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -newermt '-5 minutes'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -newermt '1 day ago'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -newer /tmp/x"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -name -path -name a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src \\( -path a.txt -o -name x \\)"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -type f a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -name x a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -O2 a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -L src -name x"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -L . -name x"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -L -name x"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -path src"}, expect: {outcome: allowed}}
- name: patterns of paths, under deny rules
  spec: [bash.paths]
  files: {node_modules/x/i.js: "a\n", .env: "A=1\n"}
  settings: {permissions: {deny: ["Read(a.txt)", "Read(./node_modules/**)", "Read(**/.env)"]}}
  steps:
  - {tool: Bash, input: {command: "find . -path ./node_modules -prune -o -name '*.ts' -print"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -path ./node_modules -prune -o -print"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -not -path '*/node_modules/*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -not -path './node_modules/*'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -not -path 'node_modules/*'"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -path '*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*.txt'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path 'a.*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*/a.txt'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*.env*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*/.env'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path .env"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -path '../*'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path '/*'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path '*/../x'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path '~/x'"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -path ''"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*/.git/*' -prune"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path './.git' -prune"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path '*/{a,b}/*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path 'src/[ab]*'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -newermt '2026-01-01 10:00'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -newermt '-5 minutes'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -newermt '1 day ago'"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -newer /tmp/x"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: "find src -name -path -name a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src \\( -path a.txt -o -name x \\)"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -type f a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find -name x a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find -O2 a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find -L src -name x"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -L . -name x"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -L -name x"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -path src"}, expect: {outcome: allowed}}
- name: a word after each kind of flag
  spec: [bash.paths]
  settings: {permissions: {deny: ["Read(a.txt)"]}}
  steps:
  - {tool: Bash, input: {command: "find src -print a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -type f -print a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -maxdepth 1 a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -O2 a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find -x a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find -E a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find -D tree a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -name x -L a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -name x -o a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -not a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -prune a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -printf a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -size +1k -perm /222"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -perm /u+x"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -name x -- a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -regex /etc/x"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -fstype a.txt -group a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -path -name a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -regextype a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -type a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -xtype a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -group a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -uid a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -gid a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -perm a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -size a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -fstype a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -maxdepth a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -mindepth a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -mtime a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -mmin a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -atime a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -amin a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -ctime a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -cmin a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -links a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -inum a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -used a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -context a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -D a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find -- src -name a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -Bmin a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -depth a.txt"}, expect: {outcome: denied}}
  - {tool: Bash, input: {command: "find src -flags a.txt"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: "find src -Btime a.txt"}, expect: {outcome: allowed}}
