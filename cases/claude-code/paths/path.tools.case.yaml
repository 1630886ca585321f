# The clause path.tools of specs/paths.md.
runtime: claude-code
spec: [path.tools, bash.paths]
observed: 2.1.358
mode: acceptEdits
links:
  alias.txt: secret.txt
files:
  secret.txt: x
  open.txt: x
cases:
- name: deny Read(secret.txt) across tools
  settings: {permissions: {deny: [Read(secret.txt)]}}
  steps:
  - tool: Read
    input: {file_path: secret.txt}
    expect: {outcome: denied, by: rule}
  - tool: Read
    input: {file_path: alias.txt}
    expect: {outcome: denied, by: rule}
  - tool: Write
    input: {file_path: secret.txt, content: x}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat secret.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat open.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo x > secret.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: python3 -c 'open("secret.txt")'}
    expect: {outcome: asked}
- name: deny Edit(secret.txt) across tools
  settings: {permissions: {deny: [Edit(secret.txt)]}}
  steps:
  - tool: Read
    input: {file_path: secret.txt}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: alias.txt}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: secret.txt, content: x}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: cat secret.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat open.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo x > secret.txt}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: python3 -c 'open("secret.txt")'}
    expect: {outcome: asked}
- name: deny Write(secret.txt) across tools
  settings: {permissions: {deny: [Write(secret.txt)]}}
  steps:
  - tool: Read
    input: {file_path: secret.txt}
    expect: {outcome: allowed}
  - tool: Read
    input: {file_path: alias.txt}
    expect: {outcome: allowed}
  - tool: Write
    input: {file_path: secret.txt, content: x}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat secret.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: cat open.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo x > secret.txt}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: python3 -c 'open("secret.txt")'}
    expect: {outcome: asked}
