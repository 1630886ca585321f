# Where a redirect's target is taken to end.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.paths]
cases:
- name: a bracket that touches a redirect's target
  mode: allow-all-tools
  steps:
  - {tool: bash, input: {command: (deploy 2>/dev/null), description: Run it}, expect: {outcome: asked, fired: []}}
  - {tool: bash, input: {command: (deploy 2>/dev/null ), description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: (deploy 2>/dev/null;), description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: (deploy 2> /dev/null), description: Run it}, expect: {outcome: asked, fired: []}}
  - {tool: bash, input: {command: (deploy >>/dev/null), description: Run it}, expect: {outcome: asked, fired: []}}
  - {tool: bash, input: {command: (deploy &>/dev/null), description: Run it}, expect: {outcome: asked, fired: []}}
  - {tool: bash, input: {command: (deploy </dev/null), description: Run it}, expect: {outcome: asked, fired: []}}
  - {tool: bash, input: {command: (deploy 2>'/dev/null'), description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: (deploy >/dev/null 2>&1), description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: (deploy > out.txt), description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: (deploy /dev/null), description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: (deploy) 2>/dev/null, description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: (deploy 2>/dev/null) | cat, description: Run it}, expect: {outcome: asked, fired: []}}
  - {tool: bash, input: {command: deploy $(ls 2>/dev/null), description: Run it}, expect: {outcome: asked, fired: []}}
  - {tool: bash, input: {command: deploy "$(ls 2>/dev/null)", description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: x=$(ls 2>/dev/null); deploy, description: Run it}, expect: {outcome: asked, fired: []}}
  - {tool: bash, input: {command: deploy $(ls 2>/dev/null || true), description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: deploy `ls 2>/dev/null`, description: Run it}, expect: {outcome: invalid, fired: []}}
  - {tool: bash, input: {command: deploy 2>/dev/null; ls, description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: deploy 2>/dev/null|cat, description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: deploy 2>/dev/null&&ls, description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: '{ deploy 2>/dev/null;}', description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: deploy 'a > /etc/b', description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: echo 'a > /etc/b', description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: echo "a >/etc/b", description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: deploy >/dev/stderr, description: Run it}, expect: {outcome: asked, fired: []}}
