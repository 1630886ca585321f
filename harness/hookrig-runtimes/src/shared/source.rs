//! The source of a handler, in which a runtime looks for fields that it does not send.

use std::collections::BTreeMap;
use std::path::Path;

use hookrig_core::engine::path::normalize;
use hookrig_core::engine::state::SessionState;
use hookrig_core::syntax::shell;

/// How a command finds the project where no variable names it.
const REPOSITORY: &str = "$(git rev-parse --show-toplevel)";

/// The command, and the text of each file that one of its words names. It starts in `folder`.
pub fn with_scripts(
    command: &str,
    folder: &Path,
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
        let file = normalize(&folder.join(path));
        let is_own = layout.plugin.iter().any(|root| file.starts_with(root));
        if (is_own || file.starts_with(&layout.project))
            && let Ok(text) = state.disk.read(&file)
        {
            source = format!("{source}\n{text}");
        }
    }
    source
}

/// Whether the source spells the name as a key: after a dot or in quotes, and not as a module.
pub fn reads(source: &str, field: &str) -> bool {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    source.match_indices(field).any(|(start, _)| {
        let before = &source[..start];
        let after = &source[start + field.len()..];
        let is_module = [
            "os.",
            "sys.",
            "from '",
            "from \"",
            "require('",
            "require(\"",
        ]
        .iter()
        .any(|lead| before.ends_with(lead));
        before.ends_with(['.', '"', '\'']) && !after.starts_with(is_word) && !is_module
    })
}
