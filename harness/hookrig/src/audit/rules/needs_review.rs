//! `needs-review`: the runtime skips a handler until each user has reviewed it.

use crate::inspect::Setup;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::settings::{Config, Scope};
use hookrig_core::spec::clause;

/// With `--user`, the real reviews are loaded, and a handler that lacks one is `never-fires`.
pub fn review(setup: &Setup, config: &Config) -> Vec<Diagnostic> {
    if !setup.runtime().reviews_handlers() || setup.world.user {
        return Vec::new();
    }
    let title = setup.runtime().profile().title;
    let text = format!(
        "{title} skips each handler, with no warning, until the user has reviewed it, and again after each edit"
    );
    let note = Diagnostic::new(
        clause!("codex.review"),
        &text,
        "Tell users to review the hooks with /hooks.",
    )
    .of_kind(RuleId::NeedsReview)
    .with_severity(Severity::Note)
    .sharing_cause(text);
    let shipped = config
        .handlers
        .iter()
        .filter(|handler| handler.scope != Scope::Flag);
    shipped
        .map(|handler| note.clone().at(setup.real_place(&handler.place)))
        .collect()
}
