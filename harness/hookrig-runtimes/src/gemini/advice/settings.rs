//! `ineffective-setting`: a key that Gemini CLI passes over in silence.
//!
//! Such keys come from Claude Code, or from the flat settings of early releases.
//!
//! ```json
//! {"permissions": {"deny": ["run_shell_command"]}, "excludeTools": ["write_file"]}
//! ```

use std::path::Path;

use crate::gemini::PROFILE;
use crate::shared::settings::read_json;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::state::SessionState;
use hookrig_core::spec::clause;

/// The ignored keys, each with help that names its replacement.
const MISPLACED: [(&str, &str); 4] = [
    (
        "permissions",
        "Write a policy file, or tools.allowed and tools.exclude.",
    ),
    ("excludeTools", "Write tools.exclude."),
    ("allowedTools", "Write tools.allowed."),
    ("coreTools", "Write tools.core."),
];

pub fn review(state: &SessionState, named: Option<&Path>) -> Vec<Diagnostic> {
    let settings = PROFILE.settings.iter();
    let mut files: Vec<_> = settings.map(|(_, name)| state.layout.place(name)).collect();
    // An extension's manifest does have `excludeTools`.
    if state.layout.plugin.is_none() {
        files.extend(named.map(Path::to_owned));
    }
    files.iter().flat_map(|file| in_file(state, file)).collect()
}

fn in_file(state: &SessionState, file: &Path) -> Vec<Diagnostic> {
    let Some(document) = read_json(file, state.disk) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for (key, help) in MISPLACED {
        if let Some(node) = document.root().get(key).filter(|node| !node.is_blank()) {
            let text = format!("`{key}` is not a setting of Gemini CLI, so it has no effect");
            found.push(node.warning(
                RuleId::IneffectiveSetting,
                clause!("gemini.unknown-key"),
                text,
                help,
            ));
        }
    }
    found
}
