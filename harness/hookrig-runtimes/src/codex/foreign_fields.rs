//! Handlers whose source reads a field that Claude Code sends and Codex does not.
//!
//! `Edit` and `Write` select a patch, so a copied guard does run. It finds no path, and passes every call.

use serde_json::json;

use super::events::{self, EVENTS};
use super::tools;
use crate::shared::source::reads;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::source::with_scripts;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Handler;
use hookrig_core::spec::clause;

const OF_AN_EDIT: [&str; 3] = ["file_path", "new_string", "old_string"];

/// A source that contains one of these handles patches, and so was written for several runtimes.
const SIGNS_OF_A_PATCH: [&str; 4] = [tools::PATCH, "File:", "Add|", "Begin Patch"];

/// Reports a handler that is selected for patches and reads the fields of Claude Code's Edit.
pub fn review(handler: &Handler, state: &SessionState) -> Option<Diagnostic> {
    let event = EVENTS.iter().find(|event| event.name == handler.event)?;
    let matcher = handler.matcher.as_deref().unwrap_or_default();
    let selects = |tool| events::matches(event, matcher, &json!({"tool_name": tool})).selected;
    if !event.has_tool() || !selects(tools::PATCH) {
        return None;
    }
    let project = &state.layout.project;
    let source = with_scripts(&handler.label(), project, &handler.env, state);
    let missing = OF_AN_EDIT.into_iter().find(|field| reads(&source, field))?;
    if SIGNS_OF_A_PATCH.iter().any(|sign| source.contains(sign)) {
        return None;
    }
    // A handler that also reads `command` does see the patch, though it may treat it as a shell
    // line.
    let severity = if reads(&source, "command") {
        Severity::Warning
    } else {
        Severity::Error
    };
    let diagnostic = Diagnostic::new(
        clause!("codex.payload"),
        format!(
            "it reads {missing}, but Codex sends an edit as a patch in tool_input.command, so it never finds a value"
        ),
        "Take the paths from the patch's lines that start with *** Add File:, *** Update File:, *** Delete File: or *** Move to:.",
    );
    let diagnostic = diagnostic
        .of_kind(RuleId::UnknownField)
        .with_severity(severity);
    Some(diagnostic.at(handler.place.clone()))
}
