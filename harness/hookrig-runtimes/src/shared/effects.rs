//! What is unknown of a call's effect in the same way on several runtimes.

use std::path::Path;

use hookrig_core::engine::protocol::{OutputOrigin, UnknownOutput};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Reach, Unsimulated};
use hookrig_core::spec::ClauseId;

/// The mock takes it for granted that a file exists, but knows the text only of a scratch file.
pub fn unknown_file_text(file: &Path, state: &SessionState) -> Option<UnknownOutput> {
    let is_known = state.is_scratch(file) && state.disk.kind(file).is_some();
    (!is_known).then(|| OutputOrigin::UnseenData.into())
}

/// For a runtime that starts afresh with each prompt: a change under one of `sources` of hooks and rules.
pub fn changed_settings(
    file: &Path,
    sources: &[&str],
    clause: ClauseId,
    state: &SessionState,
) -> Option<Unsimulated> {
    let is_a_source = sources
        .iter()
        .any(|source| file.starts_with(state.layout.place(source)));
    let cause = "the next prompt loads the settings that a step has changed";
    is_a_source.then(|| Unsimulated::new(Reach::LaterPrompts, clause, cause))
}
