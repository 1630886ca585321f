//! A shell command that the user types at a terminal's prompt, after an exclamation mark.

use hookrig_core::diagnostic::Why;
use hookrig_core::engine::protocol::LocalCommand;
use hookrig_core::engine::state::SessionState;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::spec::ClauseId;

/// None for any other prompt, and in a headless session.
pub fn shell_command(prompt: &str, clause: ClauseId, state: &SessionState) -> Option<LocalCommand> {
    let is_command = state.layout.session == SessionKind::Interactive && prompt.starts_with('!');
    let text = "the user runs a shell command, which no hook receives and no rule stops";
    is_command.then(|| LocalCommand::new(Why::new(clause, text)))
}
