# The clause event.user-prompt-expansion of specs/events.md.
runtime: claude-code
spec: [event.user-prompt-expansion]
observed: 2.1.358
cases:
- name: a skill typed with a slash
  settings:
    hooks:
      UserPromptExpansion: [{matcher: deploy, hooks: [{type: command, command: sh "$CLAUDE_PROJECT_DIR"/hook.sh}]}]
  files:
    hook.sh: |
      grep -q '"command_args":"production"' && exit 2
      echo MARK_CONTEXT
    .claude/skills/deploy/SKILL.md: |
      ---
      name: deploy
      description: Deploys
      ---
      Deploy it.
  steps:
  - prompt: /deploy staging
    expect: {outcome: allowed, fired: [hook.sh], model_sees: {contains: [MARK_CONTEXT]}}
  - prompt: /deploy production
    expect: {outcome: denied, fired: [hook.sh]}
  - prompt: Please deploy.
    expect: {outcome: allowed, fired: [], model_sees: {lacks: [MARK_CONTEXT]}}
