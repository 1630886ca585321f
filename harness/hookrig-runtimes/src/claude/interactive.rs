//! How Claude Code differs in a terminal.

use super::profile;
use crate::shared::printed::printed_by;
use crate::shared::typed;
use hookrig_core::engine::protocol::{
    Expansion, FixedEvent, Flow, LocalCommand, LoopRules, PromptRules,
};
use hookrig_core::engine::state::SessionState;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::spec::clause;

/// The flags with which the user can switch to bypassPermissions.
const BYPASS_FLAGS: [&str; 2] = [
    "--allow-dangerously-skip-permissions",
    "--dangerously-skip-permissions",
];

/// See interactive.decline and interactive.timing.
pub const LOOP_RULES: LoopRules = LoopRules {
    after_declining: Flow::AwaitPrompt,
    prompt: PromptRules {
        on_declining: Some(FixedEvent {
            name: "Interrupt",
            fields: &[
                ("source", "user"),
                ("reason", "permission_denied"),
                ("via", "terminal"),
            ],
        }),
        on_interruption: Some(FixedEvent {
            name: "Interrupt",
            fields: &[("source", "system"), ("reason", "permission_denied")],
        }),
        on_waiting: Some(FixedEvent {
            name: "Notification",
            fields: &[("notification_type", "permission_prompt")],
        }),
        races_hooks: true,
        drops_context: true,
        ..PromptRules::STANDARD
    },
    initial_mode: Some("auto"),
    ..profile::LOOP_RULES
};

/// A command after `!`. The model replies to its output, unless a setting says otherwise.
pub fn shell_command(prompt: &str, state: &SessionState) -> Option<LocalCommand> {
    let mut command = typed::shell_command(prompt, clause!("interactive.shell"), state)?;
    if !is_off("respondToBashCommands", state) {
        let line = prompt[1..].trim();
        let output = printed_by(line, state);
        command.for_model = Some(Expansion {
            texts: vec![format!(
                "<bash-input>{line}</bash-input>\n<bash-stdout>{}</bash-stdout>",
                output.text
            )],
            unknown_output: Some(output.unknown),
            ..Expansion::default()
        });
    }
    Some(command)
}

/// Whether plan mode runs what bypassPermissions would (interactive.plan).
pub fn plans_with_bypass(state: &SessionState) -> bool {
    let mut args = state.layout.args.iter();
    is_planning_beside("bypassPermissions", state)
        && args.any(|arg| BYPASS_FLAGS.contains(&arg.as_str()))
}

/// Whether plan mode leaves a shell command to auto mode's classifier (interactive.plan).
pub fn plans_with_classifier(state: &SessionState) -> bool {
    is_planning_beside("auto", state) && !is_off("useAutoModeDuringPlan", state)
}

fn is_planning_beside(mode: &str, state: &SessionState) -> bool {
    state.layout.session == SessionKind::Interactive
        && state.mode == "plan"
        && !state.config.barred_modes.contains(&mode)
}

fn is_off(setting: &str, state: &SessionState) -> bool {
    state.config.other.get(setting) == Some(&false.into())
}
