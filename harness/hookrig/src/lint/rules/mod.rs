//! The rules that hold on every runtime, one file for each.
//!
//! Each file opens with what its rule finds, why that matters, and an example.

mod cannot_start;
mod ignored_matcher;
mod matcher;
mod never_run;
mod proposed_event;
mod relative_path;
mod repeated_key;
mod shell_dialect;
mod timeout_unit;
mod unknown_field;
mod unknown_variable;
mod unquoted_path;

use super::handler::LintedHandler;
use crate::inspect::target::LoadedTarget;
use hookrig_core::diagnostic::Diagnostic;

const HANDLER_RULES: &[fn(&LintedHandler) -> Option<Diagnostic>] = &[
    never_run::refused,
    never_run::filtered_out,
    cannot_start::review,
    relative_path::review,
    unquoted_path::review,
    unknown_variable::call_in_a_variable,
    unknown_variable::another_runtimes_directory,
    unknown_variable::never_expanded,
    unknown_field::review,
    shell_dialect::review,
    timeout_unit::review,
    proposed_event::review,
];

pub fn review_files(setup: &LoadedTarget) -> Vec<Diagnostic> {
    let files = setup.settings_files();
    files
        .iter()
        .flat_map(|file| repeated_key::review(setup, file))
        .collect()
}

/// The handlers of a group share an event and a matcher.
pub fn review_group(group: &[LintedHandler]) -> Vec<Diagnostic> {
    let mut found = matcher::review(group);
    found.extend(group.first().and_then(ignored_matcher::review));
    for handler in group {
        found.extend(HANDLER_RULES.iter().filter_map(|rule| rule(handler)));
    }
    found
}
