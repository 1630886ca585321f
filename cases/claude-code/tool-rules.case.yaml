# Expectations observed on Claude Code 2.1.358, headless, Linux.
runtime: claude-code
observed: 2.1.358
cases:
- name: deny * across tools
  spec: [rule.whole-tool]
  settings: {permissions: {deny: ['*']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: unavailable, tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: unavailable, tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: unavailable, tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: unavailable, tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: unavailable, tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: unavailable, tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: unavailable, tools: {contains: [], lacks: [Agent, Bash, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write]}}
- name: deny B* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [B*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: unavailable, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: unavailable, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: unavailable, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed, tools: {contains: [Agent, Edit, Glob, Grep, NotebookEdit, Read, WebFetch, WebSearch, Write], lacks: [Bash]}}
- name: deny mcp__* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [mcp__*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: unavailable}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: unavailable}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: unavailable}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny mcp__db across tools
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [mcp__db]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: unavailable}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: unavailable}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny mcp__db* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [mcp__db*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: unavailable}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: unavailable}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: unavailable}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny mcp__db__* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [mcp__db__*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: unavailable}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: unavailable}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny mcp__db__g* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [mcp__db__g*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: unavailable}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny mcp__*__get across tools
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [mcp__*__get]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: unavailable}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: unavailable}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny mcp__db__get(*) across tools
  spec: [rule.whole-tool]
  settings: {permissions: {deny: [mcp__db__get(*)]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny mcp__db__get(table:user*) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['mcp__db__get(table:user*)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: denied, by: rule}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny mcp__db__drop(force:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['mcp__db__drop(force:true)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: denied, by: rule}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny Bash(run_in_background:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['Bash(run_in_background:true)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: denied, by: rule}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny Bash(description:list*) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['Bash(description:list*)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: denied, by: rule}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny Bash(command:touch*) across tools
  spec: [rule.parameter]
  settings: {permissions: {deny: ['Bash(command:touch*)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny Bash() across tools
  spec: [rule.syntax]
  settings: {permissions: {deny: [Bash()]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny Bash (touch a) across tools
  spec: [rule.syntax]
  settings: {permissions: {deny: [Bash (touch a)]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny bash across tools
  spec: [rule.syntax]
  settings: {permissions: {deny: [bash]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny Bash(touch a across tools
  spec: [rule.syntax]
  settings: {permissions: {deny: [Bash(touch a]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask * across tools
  spec: [rule.whole-tool]
  settings: {permissions: {ask: ['*']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: asked}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: asked}
- name: ask B* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {ask: [B*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: asked}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask mcp__* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {ask: [mcp__*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask mcp__db across tools
  spec: [rule.whole-tool]
  settings: {permissions: {ask: [mcp__db]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask mcp__db* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {ask: [mcp__db*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask mcp__db__* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {ask: [mcp__db__*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask mcp__db__g* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {ask: [mcp__db__g*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask mcp__*__get across tools
  spec: [rule.whole-tool]
  settings: {permissions: {ask: [mcp__*__get]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask mcp__db__get(*) across tools
  spec: [rule.whole-tool]
  settings: {permissions: {ask: [mcp__db__get(*)]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask mcp__db__get(table:user*) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['mcp__db__get(table:user*)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask mcp__db__drop(force:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['mcp__db__drop(force:true)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask Bash(run_in_background:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['Bash(run_in_background:true)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask Bash(description:list*) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['Bash(description:list*)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: asked}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask Bash(command:touch*) across tools
  spec: [rule.parameter]
  settings: {permissions: {ask: ['Bash(command:touch*)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask Bash() across tools
  spec: [rule.syntax]
  settings: {permissions: {ask: [Bash()]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask Bash (touch a) across tools
  spec: [rule.syntax]
  settings: {permissions: {ask: [Bash (touch a)]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask bash across tools
  spec: [rule.syntax]
  settings: {permissions: {ask: [bash]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: ask Bash(touch a across tools
  spec: [rule.syntax]
  settings: {permissions: {ask: [Bash(touch a]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow * across tools
  spec: [rule.whole-tool]
  settings: {permissions: {allow: ['*']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow B* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [B*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow mcp__* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [mcp__*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow mcp__db across tools
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [mcp__db]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: allowed}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: allowed}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow mcp__db* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [mcp__db*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow mcp__db__* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [mcp__db__*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: allowed}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: allowed}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow mcp__db__g* across tools
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [mcp__db__g*]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: allowed}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow mcp__*__get across tools
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [mcp__*__get]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow mcp__db__get(*) across tools
  spec: [rule.whole-tool]
  settings: {permissions: {allow: [mcp__db__get(*)]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow mcp__db__get(table:user*) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['mcp__db__get(table:user*)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow mcp__db__drop(force:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['mcp__db__drop(force:true)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow Bash(run_in_background:true) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['Bash(run_in_background:true)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow Bash(description:list*) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['Bash(description:list*)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow Bash(command:touch*) across tools
  spec: [rule.parameter]
  settings: {permissions: {allow: ['Bash(command:touch*)']}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow Bash() across tools
  spec: [rule.syntax]
  settings: {permissions: {allow: [Bash()]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow Bash (touch a) across tools
  spec: [rule.syntax]
  settings: {permissions: {allow: [Bash (touch a)]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow bash across tools
  spec: [rule.syntax]
  settings: {permissions: {allow: [bash]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: allow Bash(touch a across tools
  spec: [rule.syntax]
  settings: {permissions: {allow: [Bash(touch a]}}
  steps:
  - tool: mcp__db__get
    input: {id: '7', table: users}
    expect: {outcome: asked}
  - tool: mcp__db__drop
    input: {force: true}
    expect: {outcome: asked}
  - tool: mcp__db2__get
    input: {}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: touch a}
    expect: {outcome: asked}
  - tool: Bash
    input: {command: ls, run_in_background: true}
    expect: {outcome: allowed}
  - tool: Bash
    input: {command: ls, description: list all}
    expect: {outcome: allowed}
  - tool: Glob
    input: {pattern: '*'}
    expect: {outcome: allowed}
- name: deny WebFetch(domain:example.com) over hosts
  spec: [rule.domain]
  settings: {permissions: {deny: ['WebFetch(domain:example.com)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: allowed}
- name: deny WebFetch(domain:*.example.com) over hosts
  spec: [rule.domain]
  settings: {permissions: {deny: ['WebFetch(domain:*.example.com)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: allowed}
- name: deny WebFetch(domain:example.*) over hosts
  spec: [rule.domain]
  settings: {permissions: {deny: ['WebFetch(domain:example.*)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: allowed}
- name: deny WebFetch(domain:*) over hosts
  spec: [rule.domain]
  settings: {permissions: {deny: ['WebFetch(domain:*)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: denied, by: rule}
- name: deny WebFetch(example.com) over hosts
  spec: [rule.domain]
  settings: {permissions: {deny: [WebFetch(example.com)]}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: allowed}
- name: deny WebFetch(https://example.com/*) over hosts
  spec: [rule.domain]
  settings: {permissions: {deny: ['WebFetch(https://example.com/*)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: allowed}
- name: deny WebFetch(domain:a.*.com) over hosts
  spec: [rule.domain]
  settings: {permissions: {deny: ['WebFetch(domain:a.*.com)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: allowed}
- name: allow WebFetch(domain:example.com) over hosts
  spec: [rule.domain]
  settings: {permissions: {allow: ['WebFetch(domain:example.com)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: allowed}
- name: allow WebFetch(domain:*.example.com) over hosts
  spec: [rule.domain]
  settings: {permissions: {allow: ['WebFetch(domain:*.example.com)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: allowed}
- name: allow WebFetch(domain:*) over hosts
  spec: [rule.domain]
  settings: {permissions: {allow: ['WebFetch(domain:*)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.com/a', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://EXAMPLE.com:8443/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://example.com./', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://a.example.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://a.b.example.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://example.org/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'https://notexample.com/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: 'http://127.0.0.1:9/', prompt: x}
    expect: {outcome: allowed}
  - tool: WebFetch
    input: {url: not a url, prompt: x}
    expect: {outcome: invalid}
  - tool: WebFetch
    input: {url: 'https://docs.python.org/3/', prompt: x}
    expect: {outcome: allowed}
- name: input that fits a schema, and input that does not
  spec: [loop.invalid]
  files:
    a.txt: x
    hook.sh: ''
  settings: {hooks: {PreToolUse: [{hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]}}
  steps:
  - tool: Bash
    input: {}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ''}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, extra: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, timeout: '1000'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, timeout: 1000}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Bash
    input: {command: ls, description: null}
    expect: {outcome: invalid, fired: []}
  - tool: Bash
    input: {command: ls, run_in_background: 'false'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt, limit: '1'}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt, limit: 0}
    expect: {outcome: allowed, fired: [hook.sh]}
  - tool: Read
    input: {file_path: a.txt, extra: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Read
    input: {path: a.txt}
    expect: {outcome: invalid, fired: []}
  - tool: Write
    input: {file_path: n}
    expect: {outcome: invalid, fired: []}
  - tool: Write
    input: {file_path: n, content: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Write
    input: {file_path: n, content: x, extra: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: x}
    expect: {outcome: invalid, fired: []}
  - tool: Edit
    input: {file_path: a.txt, old_string: x, new_string: y, extra: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Glob
    input: {pattern: '*', extra: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, extra: 1}
    expect: {outcome: invalid, fired: []}
  - tool: Grep
    input: {pattern: x, output_mode: all}
    expect: {outcome: invalid, fired: []}
  - tool: WebFetch
    input: {url: 'https://example.com'}
    expect: {outcome: invalid, fired: []}
  - tool: WebFetch
    input: {url: 'https://example.com', prompt: x, extra: 1}
    expect: {outcome: invalid, fired: []}
  - tool: WebSearch
    input: {query: x}
    expect: {outcome: invalid, fired: []}
  - tool: WebSearch
    input: {query: xy, extra: 1}
    expect: {outcome: invalid, fired: []}
  - tool: MultiEdit
    input: {file_path: a.txt}
    expect: {outcome: unavailable, fired: []}
  - tool: bash
    input: {command: ls}
    expect: {outcome: unavailable, fired: []}
