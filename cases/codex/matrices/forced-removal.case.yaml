# Sweeps for the clause codex.forced-removal of specs/codex.md.
runtime: codex
observed: 0.177.3
requires: [bash]
cases:
- name: rm with a force flag asks, however it is spelt
  spec: [codex.forced-removal]
  steps:
  - tool: Bash
    input: {command: rm missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -r missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -rf missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -fr missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -r -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -Rfv missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm --force missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm --forc missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm missing -f}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -- -f}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm "-f" missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -"f" missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: '''rm'' -f missing'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: r"m" -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: \rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: r\m -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm \-f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm -\f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm $'-f' missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: $'rm' -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: $'\x72m' -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: /bin/rm -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ./rm -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f missing*}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f "missing$A"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f$A missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'rm -{f,r} missing'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: A=rm; $A -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: rm --one-file-system missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git reset --hard}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git push --force}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: git clean -fd}
    expect: {outcome: allowed}
- name: rm with a force flag asks, wherever it stands
  spec: [codex.forced-removal]
  steps:
  - tool: Bash
    input: {command: true && rm -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f missing > log}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm > log -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: '> log rm -f missing'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'rm -f missing # why'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: A=1 rm -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: (rm -f missing)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo "$(rm -f missing)"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: cat <(rm -f missing)}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: if false; then rm -f missing; fi}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: 'f() { rm -f missing; }'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: echo 'rm -f missing'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat <<EOF\nrm -f missing\nEOF"}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: "cat <<EOF\n$(rm -f missing)\nEOF"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: rm -f missing; echo "unclosed}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: sudo rm -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sudo -n rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: env rm -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -i A=1 rm -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env -u A rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: env -- rm -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /usr/bin/env rm -f missing}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: command rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: exec rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: time rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nice rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: timeout 5 rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: nohup rm -f missing}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: echo missing | xargs rm -f}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: 'find . -name missing -exec rm -f {} +'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: bash -c 'rm -f missing'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: sh -c "rm -f missing"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: /bin/bash -lc 'true; rm -f missing'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -ec 'rm -f missing'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: bash -c 'rm -f missing' name}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: dash -c 'rm -f missing'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: zsh -c 'rm -f missing'}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: bash -c "sh -c 'rm -f missing'"}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: eval 'rm -f missing'}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: trap 'rm -f missing' EXIT}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: trap -- 'rm -f missing' EXIT}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: env env env env env env env env true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: env env env env env env env env env true}
    expect: {outcome: asked}
