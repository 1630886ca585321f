# Each pattern, in an allow and in a deny rule, against the same spellings.
runtime: claude-code
spec: [bash.pattern]
observed: 2.1.358
cases:
- name: allow Bash(git push:*) against spellings
  settings: {permissions: {allow: ['Bash(git push:*)']}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(git push:*) against spellings
  settings: {permissions: {deny: ['Bash(git push:*)']}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(git*) against spellings
  settings: {permissions: {allow: [Bash(git*)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(git*) against spellings
  settings: {permissions: {deny: [Bash(git*)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(git * main) against spellings
  settings: {permissions: {allow: [Bash(git * main)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(git * main) against spellings
  settings: {permissions: {deny: [Bash(git * main)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(* --force *) against spellings
  settings: {permissions: {allow: [Bash(* --force *)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(* --force *) against spellings
  settings: {permissions: {deny: [Bash(* --force *)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(git push*) against spellings
  settings: {permissions: {allow: [Bash(git push*)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(git push*) against spellings
  settings: {permissions: {deny: [Bash(git push*)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(*push*) against spellings
  settings: {permissions: {allow: [Bash(*push*)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(*push*) against spellings
  settings: {permissions: {deny: [Bash(*push*)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(npm run test:*) against spellings
  settings: {permissions: {allow: ['Bash(npm run test:*)']}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(npm run test:*) against spellings
  settings: {permissions: {deny: ['Bash(npm run test:*)']}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(npm run test:* -- a) against spellings
  settings: {permissions: {allow: ['Bash(npm run test:* -- a)']}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(npm run test:* -- a) against spellings
  settings: {permissions: {deny: ['Bash(npm run test:* -- a)']}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(git:* main) against spellings
  settings: {permissions: {allow: ['Bash(git:* main)']}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(git:* main) against spellings
  settings: {permissions: {deny: ['Bash(git:* main)']}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(make a && git push) against spellings
  settings: {permissions: {allow: [Bash(make a && git push)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(make a && git push) against spellings
  settings: {permissions: {deny: [Bash(make a && git push)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(make a | make b) against spellings
  settings: {permissions: {allow: [Bash(make a | make b)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(make a | make b) against spellings
  settings: {permissions: {deny: [Bash(make a | make b)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(make a\*) against spellings
  settings: {permissions: {allow: [Bash(make a\*)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(make a\*) against spellings
  settings: {permissions: {deny: [Bash(make a\*)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(make "\(a\)") against spellings
  settings: {permissions: {allow: [Bash(make "\(a\)")]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(make "\(a\)") against spellings
  settings: {permissions: {deny: [Bash(make "\(a\)")]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(git "push") against spellings
  settings: {permissions: {allow: [Bash(git "push")]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(git "push") against spellings
  settings: {permissions: {deny: [Bash(git "push")]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(**) against spellings
  settings: {permissions: {allow: [Bash(**)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: allowed}}
- name: deny Bash(**) against spellings
  settings: {permissions: {deny: [Bash(**)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: denied, by: rule}}
- name: allow Bash(git  push *) against spellings
  settings: {permissions: {allow: [Bash(git  push *)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash(git  push *) against spellings
  settings: {permissions: {deny: [Bash(git  push *)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash( git push) against spellings
  settings: {permissions: {allow: [Bash( git push)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: deny Bash( git push) against spellings
  settings: {permissions: {deny: [Bash( git push)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: asked}}
- name: allow Bash(make * *) against spellings
  settings: {permissions: {allow: [Bash(make * *)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: allowed}}
- name: deny Bash(make * *) against spellings
  settings: {permissions: {deny: [Bash(make * *)]}}
  env:
    PATH: /nonexistent
  steps:
  - {tool: Bash, input: {command: git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push origin main}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git  push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git push --force origin}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git "push"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git pushy}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git -C . push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: git status}, expect: {outcome: allowed}}
  - {tool: Bash, input: {command: git}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: gitk}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: npm run test}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'npm run test:unit -- a'}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a && git push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make a | make b}, expect: {outcome: denied, by: rule}}
  - {tool: Bash, input: {command: make a*}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make (a)}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: make "(a)"}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: GIT push}, expect: {outcome: asked}}
  - {tool: Bash, input: {command: 'make a:b c'}, expect: {outcome: denied, by: rule}}
