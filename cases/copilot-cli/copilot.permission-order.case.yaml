# Being asked, with nobody there.
runtime: copilot-cli
observed: 1.0.102
spec: [copilot.permission-order]
cases:
- name: notification fires when the user would be asked, but not for a hook's question
  settings:
    hooks:
      preToolUse: [{matcher: glob, bash: "echo '{\"permissionDecision\": \"ask\"}'"}]
      notification: [{bash: ': notified', matcher: permission_prompt}, {bash: ': part', matcher: permission}]
  steps:
  - {tool: glob, input: {pattern: x}, expect: {outcome: asked, fired: ["echo '{\"permissionDecision\": \"ask\"}'"]}}
  - {tool: bash, input: {command: ls, description: Run it}, expect: {outcome: allowed, fired: []}}
  - {tool: bash, input: {command: touch x, description: Run it}, expect: {outcome: asked, fired: [": notified"]}}
