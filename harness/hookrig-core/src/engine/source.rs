//! The source of a handler: its command, and the scripts that the command names.

use std::collections::BTreeMap;
use std::path::Path;

use crate::engine::path::normalize;
use crate::engine::state::SessionState;
use crate::syntax::shell;

/// How a command finds the project where no variable names it.
const REPOSITORY: &str = "$(git rev-parse --show-toplevel)";

/// The command, and the text of each file that one of its words names. It starts in `folder`.
pub fn with_scripts(
    command: &str,
    directory: &Path,
    variables: &BTreeMap<String, String>,
    state: &SessionState,
) -> String {
    let layout = state.layout;
    let mut source = command.to_owned();
    let script = shell::parse(command).unwrap_or_default();
    for word in script.commands().iter().flat_map(|command| &command.words) {
        let mut path = word
            .text()
            .replace(REPOSITORY, &layout.project.to_string_lossy());
        for (name, value) in variables {
            path = path.replace(&format!("${{{name}}}"), value);
            path = path.replace(&format!("${name}"), value);
        }
        let file = normalize(&directory.join(path));
        let is_in_plugin = state
            .config
            .plugins
            .iter()
            .any(|root| file.starts_with(root));
        if (is_in_plugin || file.starts_with(&layout.project))
            && let Ok(text) = state.disk.read(&file)
        {
            source = format!("{source}\n{text}");
        }
    }
    source
}
