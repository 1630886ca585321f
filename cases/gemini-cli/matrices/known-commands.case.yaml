# Safe and dangerous commands under rules for the whole shell.
runtime: gemini-cli
spec: [gemini.shell-known]
observed: 0.72.0
requires: [bash]
cases:
- name: 'under an ask rule for the whole shell, a known safe command runs'
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "ask_user"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "printf"
      decision = "allow"
      priority = 200
    a.txt: a
    .env: A=1
    sub/b: b
    ~/secret: s
  links: {out: '{{home}}'}
  steps:
  - tool: run_shell_command
    input: {command: ls}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: cat a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: cat .env}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: cat out/secret}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'cat ~/secret'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: cat *.txt}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'cat {a,b}.txt'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "echo '$HOME'"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo $HOME}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'echo ~'}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: cd}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: cd sub}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: grep -f /etc/hostname a.txt}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: grep --file=/etc/hostname a.txt}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: grep /x a.txt}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: head -n 1 a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: rg a}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'ls && pwd'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'ls | wc -l'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'ls && touch a'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'echo a; touch b'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'ls; rm -f a'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "bash -c 'ls'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "bash -c 'ls; pwd'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "sh -c 'ls'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "zsh -c 'ls'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'ls > b'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: sed -n 1p a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: sed -n 1p /etc/hostname}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: git status}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: git -C sub log}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: git branch new}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: base64 a.txt}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: find . -name a}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'printf a && printf b'}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'printf a && ls'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'ls && printf a'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "sh -c 'printf a'"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'ls # note'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: ls, dir_path: sub}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: cat ../a.txt, dir_path: sub}
    expect: {outcome: allowed, fired: []}
- name: 'under an allow rule for the whole shell, only a leading dangerous command is held back'
  settings: {context: {includeDirectories: [~/more]}}
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      decision = "allow"
      priority = 100
    a.txt: a
    sub/b: b
    ~/more/a: a
  steps:
  - tool: run_shell_command
    input: {command: rm -f a}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: rm -r sub}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'ls; rm -f a'}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: rm a -f}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: ln -s a b}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'ln a.txt c; ls -s'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'git branch; ls'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: git -c a=b status}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: git branch --format x}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: find . -name none -delete}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: base64 -ox}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: A=1 rm -f a}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "sh -c 'rm -f a'"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "eval 'rm -f a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "eval 'ls > a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'echo "open'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: x=1}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: ls, dir_path: '{{home}}/more'}
    expect: {outcome: denied, by: rule, fired: []}
