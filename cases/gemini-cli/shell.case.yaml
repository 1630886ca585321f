# Expectations observed on Gemini CLI 0.72.0, headless, Linux.
runtime: gemini-cli
observed: 0.72.0
requires: [bash]
cases:
- name: redirects under a rule for the whole shell in default mode
  spec: [gemini.shell]
  mode: default
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
  steps:
  - tool: run_shell_command
    input: {command: "cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat < a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt 2>/dev/null"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat $(echo a.txt)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "true && cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
- name: redirects under a prefix rule in default mode
  spec: [gemini.shell]
  mode: default
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
      commandPrefix = "cat"
  steps:
  - tool: run_shell_command
    input: {command: "cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat < a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt 2>/dev/null"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat $(echo a.txt)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "true && cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
- name: redirects under a rule for the whole shell in auto_edit mode
  spec: [gemini.shell]
  mode: auto_edit
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
  steps:
  - tool: run_shell_command
    input: {command: "cat a.txt > b.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat < a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt 2>/dev/null"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat $(echo a.txt)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "true && cat a.txt > b.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: allowed, fired: []}
- name: redirects under a prefix rule in auto_edit mode
  spec: [gemini.shell]
  mode: auto_edit
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
      commandPrefix = "cat"
  steps:
  - tool: run_shell_command
    input: {command: "cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat < a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt 2>/dev/null"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat $(echo a.txt)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "true && cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
- name: redirects under a rule for the whole shell in yolo mode
  spec: [gemini.shell]
  mode: yolo
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
  steps:
  - tool: run_shell_command
    input: {command: "cat a.txt > b.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat < a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt 2>/dev/null"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat $(echo a.txt)"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "true && cat a.txt > b.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: allowed, fired: []}
- name: redirects under a prefix rule in yolo mode
  spec: [gemini.shell]
  mode: yolo
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
      commandPrefix = "cat"
  steps:
  - tool: run_shell_command
    input: {command: "cat a.txt > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat < a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt 2>/dev/null"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat $(echo a.txt)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "true && cat a.txt > b.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat a.txt && true > b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
- name: commands that count as dangerous
  spec: [gemini.shell]
  mode: default
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "allow"
  steps:
  - tool: run_shell_command
    input: {command: "rm -rf gone"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "(rm -rf gone)"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "A=1 rm -rf gone"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "true; rm -rf gone"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "if true; then rm -rf gone; fi"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: " rm -f gone"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git branch"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git branch -a"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git branch --show-current"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git branch --format=x"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git branch topic"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git branch -d topic"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git diff"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git diff --output=o"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git log --ext-diff"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git -C . branch topic"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git -C . -c a.b=c status"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git commit -c x"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git checkout branch"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "rg -z x a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "rg --pre=cat x a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "rg x a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "base64 -o b a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "base64 a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "find . -execdir true +"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "find . -name -execs"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "ln -s a.txt l"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "ln --symbolic a.txt m"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "ln --verbose a.txt n"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "find . -name x; echo -delete"}
    expect: {outcome: denied, by: rule, fired: []}
- name: commands that count as safe
  spec: [gemini.shell]
  mode: default
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "ask_user"
  steps:
  - tool: run_shell_command
    input: {command: "git branch -a"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git branch topic"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git diff --output=o"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "git -C . status"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git --no-pager log"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "rg -z x a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "base64 a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "sed -n 1p a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "sed -n 1,2p a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "sed s/a/b/ a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "(ls)"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "A=1 ls"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "ls; ls"}
    expect: {outcome: denied, by: rule, fired: []}
- name: paths in a safe command
  spec: [gemini.shell]
  files:
    a.txt: "x\n"
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      priority = 50
      decision = "ask_user"
  steps:
  - tool: run_shell_command
    input: {command: "grep -n x {{project}}/a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat src/../a.txt"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "cat src/../../b.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat {{home}}/m.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cat ~/n.txt"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "echo /a/b"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "ls .."}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "cd {{project}}"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "find {{project}} -name x"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "find {{home}}/o -name x"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "which /c/d"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "git diff /e/f"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "sed -n 1p {{home}}/p"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "grep /g/ a.txt"}
    expect: {outcome: denied, by: rule, fired: []}
