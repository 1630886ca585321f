//! `ineffective-setting`: a key that one JSON object has twice.
//!
//! Only the last value counts, so the hooks or the rules under the first are lost without a word.
//!
//! ```json
//! {"permissions": {"deny": ["Read(.env)"], "allow": [], "deny": ["Bash(sudo *)"]}}
//! ```

use std::path::Path;

use crate::inspect::target::LoadedTarget;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::settings::{Document, is_a_comment};

pub fn review(setup: &LoadedTarget, file: &Path) -> Vec<Diagnostic> {
    let Some(document) = setup
        .text(file)
        .and_then(|text| Document::any_json(file, &text))
    else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for (key, place) in document.overridden_fields() {
        if is_a_comment(key) {
            continue;
        }
        let diagnostic = Diagnostic::new(
            setup.runtime.conventions().clauses.repeated_key.clone(),
            format!("`{key}` comes again later in the same object, so this value is lost"),
            "Join the two values under one key.",
        );
        found.push(diagnostic.of_kind(RuleId::IneffectiveSetting).at(place));
    }
    found
}
