# Which read-only commands may be given a glob.
runtime: claude-code
observed: 2.1.358
files: {a.txt: "a\n", src/b.txt: "a\n"}
cases:
- name: globs given to common read-only commands
  spec: [bash.read-only]
  steps:
  - {tool: Bash, input: {command: 'file *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'grep a *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'egrep a *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'rg a *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'fd a *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'tree *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'base64 *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'md5sum *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sha256sum *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'sha1sum *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'jq . *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'cat *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'head *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'stat *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'du *'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'diff *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'cut -c1 *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'tr a *'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'column *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'strings *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'od *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'realpath *'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'basename *'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'echo *'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'printf *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'which *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ps *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'pgrep *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'uniq *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'test -f *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'ls | xargs wc *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'date *'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'seq *'}, expect: {outcome: asked}}
- name: globs given to the other read-only commands
  spec: [bash.read-only]
  steps:
  - {tool: Bash, input: {command: 'false && ls *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && tail *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && wc *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && id *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && uname *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && uptime *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && cal *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && df *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && free *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && nproc *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && locale *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && groups *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && type *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && sleep *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && true *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && false *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && expr *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && dirname *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && readlink *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && cmp *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && comm *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && paste *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && tac *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && rev *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && nl *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && fold *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && fmt *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && expand *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && unexpand *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && pr *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && tsort *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && numfmt *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && hexdump *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && getconf *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && cd *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && fgrep *.txt'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'false && history *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && ifconfig *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && man *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && help *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && lsof *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && tput *.txt'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'false && netstat *.txt'}, expect: {outcome: asked}}
