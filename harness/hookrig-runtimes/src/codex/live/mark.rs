//! Finding the commands in a source of hooks, so that each can leave a marker.

use std::path::Path;

use serde_json::json;

use crate::live::markers::Markers;
use hookrig_core::settings::{Dialect, Document, Node};
use hookrig_core::syntax::edit::Edit;

pub fn mark(file: &Path, text: &str, markers: &mut Markers) -> Option<Vec<Edit>> {
    let document = if file.extension().is_some_and(|ending| ending == "toml") {
        Document::toml(file, text)
    } else {
        Document::json(file, text, Dialect::WithComments)
    };
    let mut edits = Vec::new();
    mark_sources(document.ok()?.root(), markers, &mut edits);
    Some(edits)
}

/// A plugin's manifest holds whole sources, or a list of them, under its own `hooks`.
fn mark_sources(source: Node, markers: &mut Markers, edits: &mut Vec<Edit>) {
    let Some(events) = source.get("hooks") else {
        return;
    };
    for inner in events.items().chain([events]) {
        mark_sources(inner, markers, edits);
    }
    for (event, groups) in events.fields() {
        for handler in groups.items().flat_map(|group| group.list("hooks")) {
            edits.extend(mark_handler(event, handler, markers));
        }
    }
}

fn mark_handler(event: &str, handler: Node, markers: &mut Markers) -> Option<Edit> {
    let command = handler.text("command")?;
    // Codex skips a blank command, which a marker would hide.
    if command.trim().is_empty() {
        return None;
    }
    let bytes = handler.get("command")?.place().span?.value;
    let marked = markers.marked(event, command, command);
    // A JSON string is a TOML string too.
    Some(Edit::replace(bytes, json!(marked).to_string()))
}
