//! The unknown parts of a call's effect that are the same on several runtimes.

use std::path::Path;

use hookrig_core::engine::protocol::{OutputOrigin, UnknownOutput};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Reach, Unsimulated};
use hookrig_core::spec::ClauseId;

/// Marks a file's text as unknown, unless it is a scratch file. The mock assumes that any file
/// exists, but can read only those.
pub fn unknown_file_text(file: &Path, state: &SessionState) -> Option<UnknownOutput> {
    let is_known = state.is_scratch(file) && state.disk.kind(file).is_some();
    (!is_known).then(|| OutputOrigin::UnseenData.into())
}

/// Reports that `file` lies under one of the `sources` of hooks and rules. It is for runtimes that
/// reload those with each prompt, which the mock does not do.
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
