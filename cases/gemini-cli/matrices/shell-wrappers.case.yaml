# Wrappers and shapes of script under prefix rules.
runtime: gemini-cli
spec: [gemini.shell-wrappers]
observed: 0.72.0
requires: [bash]
cases:
- name: 'a deny rule sees into text that is run as code, and not past a plain wrapper'
  mode: yolo
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: "sh -c 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "bash -lc 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "dash -c 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "env A=1 bash -c 'ls; touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "timeout 5 sh -c 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "nice -n 5 sh -c 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "echo a | xargs -n 1 sh -c 'touch b'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "eval 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: eval touch a}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "command eval 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "env -S 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: env touch a}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: timeout 5 touch a}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: A=1 touch a}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "A=1 sh -c 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: /usr/bin/touch a}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "'touch' a"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "touch\ta"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: '  touch a'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: sh -c touch}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "bash -o pipefail -c 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "sh -c \"sh -c 'touch a'\""}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'find . -maxdepth 0 -exec touch a \;'}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'f() { touch a; }'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'if true; then touch a; fi'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: eval eval eval eval eval ls}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: eval eval eval eval ls}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: echo $(touch a)}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "echo 'open"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: x=1}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input:
      command: "ls\ntouch a"
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "time sh -c 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
- name: 'a wrapper needs a rule of its own, and so does what it runs'
  files:
    ~/.gemini/policies/rules.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = ["sh", "echo", "eval"]
      decision = "allow"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "printf"
      allow_redirection = true
      decision = "allow"
      priority = 100

      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "expr"
      allowCommandSubstitution = true
      decision = "allow"
      priority = 100
  steps:
  - tool: run_shell_command
    input: {command: "sh -c 'echo a'"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "sh -c 'echo a; touch b'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "sh -c 'echo $(echo a)'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "sh -c 'echo a > b'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "bash -c 'echo a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "eval 'echo a'"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: "eval 'touch a'"}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'echo a && printf b'}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'printf a > b'}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'printf a > b; echo c'}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'echo c; printf a > b'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: printf $(echo a)}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: expr $(echo 1)}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: expr $(touch a)}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'echo $((1 + 2))'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: "echo '$(a)'"}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'echo a 2>&1'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: '(echo a)'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'echo a; x=1'}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'echo a; export x=1'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'echo a; [ -f a ]'}
    expect: {outcome: denied, by: rule, fired: []}
  - tool: run_shell_command
    input: {command: 'echo a # note'}
    expect: {outcome: allowed, fired: []}
  - tool: run_shell_command
    input: {command: 'echo a &'}
    expect: {outcome: allowed, fired: []}
