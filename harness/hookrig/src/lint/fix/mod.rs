//! The edits that fix findings, and `lint --fix`.
//!
//! A rule offers an edit if it is certain of what was meant. A fix can activate a hook or a setting
//! that was being ignored, so `safety` then loads the setup with and without the edit, on each
//! runtime, and `risks` names the differences that make it unsafe.

mod apply;
mod drafts;
mod faults;
mod json;
mod risks;
mod safety;

pub use apply::{FixOptions, fix};
pub(super) use faults::offer_for_faults;
pub(super) use safety::classify;

use super::handler::LintedHandler;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::syntax::edit::Edit;

/// Edits to one string of a handler: its command, one of its `args`, or its `if`.
pub(super) struct StringEdits<'a> {
    pub string: &'a str,
    /// Their offsets count in `string`.
    pub edits: Vec<Edit>,
}

pub(super) fn offer_string(
    finding: Diagnostic,
    linted: &LintedHandler,
    change: &StringEdits,
) -> Diagnostic {
    let place = &linted.handler.place;
    let edits = json::edit_string_in(linted.setup, place, change.string, &change.edits);
    Diagnostic {
        edits: edits.unwrap_or_default(),
        ..finding
    }
}

/// `edit` counts in the matcher's value. `filter` becomes the `if` of each of its handlers.
pub(super) fn offer_matcher(
    finding: Diagnostic,
    group: &[LintedHandler],
    edit: &Edit,
    filter: Option<&str>,
) -> Diagnostic {
    Diagnostic {
        edits: matcher_edits(group, edit, filter).unwrap_or_default(),
        ..finding
    }
}

fn matcher_edits(group: &[LintedHandler], edit: &Edit, filter: Option<&str>) -> Option<Vec<Edit>> {
    let first = group.first()?;
    let mut edits = json::edit_string_in(
        first.setup,
        first.handler.matcher_place.as_ref()?,
        first.handler.matcher.as_ref()?,
        std::slice::from_ref(edit),
    )?;
    if let Some(filter) = filter {
        for linted in group {
            let place = &linted.handler.place;
            edits.push(json::add_field(linted.setup, place, "if", filter)?);
        }
    }
    Some(edits)
}
