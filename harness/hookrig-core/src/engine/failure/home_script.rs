//! A handler that fails because its script lies in the user's home, of which a case has only an empty copy.

use crate::diagnostic::Diagnostic;
use crate::engine::state::SessionState;
use crate::spec::clause;
use crate::syntax::shell;

const HOME_PREFIXES: [&str; 3] = ["~/", "$HOME/", "${HOME}/"];

/// The warning for a command that has failed, if it starts a script which the scratch home lacks.
pub fn missing_home_script(command: &str, state: &SessionState) -> Option<Diagnostic> {
    if state.layout.machine.is_some() {
        return None;
    }
    let script = shell::parse(command).ok()?;
    let commands = script.commands();
    // A script is the program itself, or follows an interpreter or a runner such as `uv run`.
    let mut words = commands
        .iter()
        .flat_map(|command| command.words.iter().take(3));
    let missing = words.find_map(|word| {
        let text = word.text();
        let inside = HOME_PREFIXES
            .iter()
            .find_map(|prefix| text.strip_prefix(prefix))?;
        state
            .disk
            .kind(&state.layout.home.join(inside))
            .is_none()
            .then(|| format!("~/{inside}"))
    })?;
    Some(Diagnostic::new(
        clause!("handler.not-simulated"),
        format!("{missing} was not found, since hooks get a scratch home"),
        "Pass --user to bring your own settings and the scripts that they name, or put the script under `files`.",
    ))
}
