# The clause rule.domain of specs/permissions.md.
runtime: claude-code
spec: [rule.domain]
observed: 2.1.358
cases:
- name: deny WebFetch(domain:example.test)
  settings: {permissions: {deny: ['WebFetch(domain:example.test)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.test/a', prompt: summarise}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://API.example.test/', prompt: summarise}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://example.test.evil.test/', prompt: summarise}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://other.test/example.test', prompt: summarise}
    expect: {outcome: asked}
- name: deny WebFetch(domain:*.example.test)
  settings: {permissions: {deny: ['WebFetch(domain:*.example.test)']}}
  steps:
  - tool: WebFetch
    input: {url: 'https://example.test/a', prompt: summarise}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://API.example.test/', prompt: summarise}
    expect: {outcome: denied, by: rule}
  - tool: WebFetch
    input: {url: 'https://example.test.evil.test/', prompt: summarise}
    expect: {outcome: asked}
  - tool: WebFetch
    input: {url: 'https://other.test/example.test', prompt: summarise}
    expect: {outcome: asked}
