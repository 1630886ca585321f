//! The effects of the tools that read and change one file.
//!
//! The file is assumed to exist, and to contain the text that an edit replaces.

use std::path::Path;

use serde_json::{Value, json};
use similar::TextDiff;

use super::super::{PROFILE, instructions};
use super::response::responding;
use crate::shared::effects::unknown_file_text;
use hookrig_core::engine::protocol::{Effect, FileChange};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::{Reach, Unsimulated};
use hookrig_core::spec::clause;

pub fn read(call: &ToolCall, state: &SessionState) -> Effect {
    let path = call.text("file_path").unwrap_or_default();
    let text = state.scratch_text(path).unwrap_or_default();
    let first = count(call, "offset").unwrap_or(1).max(1);
    let mut lines: Vec<_> = text.split('\n').skip(first - 1).collect();
    if let Some(limit) = count(call, "limit") {
        lines.truncate(limit);
    }
    let response = json!({"type": "text", "file": {
        "filePath": path, "content": lines.join("\n"), "numLines": lines.len(), "startLine": first,
        "totalLines": text.split('\n').count(),
    }});
    let mut effect = responding("Read", response);
    effect.unknown_output = unknown_file_text(&state.cwd.join(path), state);
    instructions::on_reading(&state.cwd.join(path), &mut effect, state);
    effect
}

fn count(call: &ToolCall, field: &str) -> Option<usize> {
    call.input[field].as_u64()?.try_into().ok()
}

pub fn write(call: &ToolCall, state: &SessionState) -> Effect {
    let path = call.text("file_path").unwrap_or_default();
    let content = call.text("content").unwrap_or_default();
    let original = state.scratch_text(path);
    let (kind, patch) = match &original {
        Some(original) => ("update", patch(original, content)),
        None => ("create", Vec::new()),
    };
    let response = json!({
        "type": kind, "filePath": path, "content": content, "structuredPatch": patch,
        "originalFile": original, "userModified": false,
    });
    changing(responding("Write", response), path, content.into(), state)
}

pub fn edit(call: &ToolCall, state: &SessionState) -> Effect {
    let path = call.text("file_path").unwrap_or_default();
    let old = call.text("old_string").unwrap_or_default();
    let new = call.text("new_string").unwrap_or_default();
    let original = state.scratch_text(path).unwrap_or_else(|| old.into());
    let everywhere = call.input["replace_all"] == true && !old.is_empty();
    let edited = if everywhere {
        original.replace(old, new)
    } else {
        original.replacen(old, new, 1)
    };
    let response = json!({
        "filePath": path, "oldString": old, "newString": new, "originalFile": original,
        "structuredPatch": patch(&original, &edited), "userModified": false,
        "replaceAll": everywhere,
    });
    changing(responding("Edit", response), path, edited, state)
}

fn changing(effect: Effect, path: &str, text: String, state: &SessionState) -> Effect {
    let file = state.cwd.join(path);
    Effect {
        later_unsimulated: watcher_of(&file, state),
        changes: vec![FileChange::Write(file, text)],
        ..effect
    }
}

/// Reports a change to a file that Claude Code watches. It notices such a change some time later,
/// during another step.
fn watcher_of(file: &Path, state: &SessionState) -> Option<Unsimulated> {
    let clause = clause!("settings.not-simulated");
    let mut settings = PROFILE.settings.iter();
    if settings.any(|(_, name)| state.layout.place(name) == file) {
        let cause = "settings that a step has changed are loaded again";
        return Some(Unsimulated::new(Reach::Everything, clause, cause));
    }
    let mut watched = state
        .config
        .handlers
        .iter()
        .filter(|handler| handler.event == "FileChanged")
        .filter_map(|handler| handler.matcher.as_deref())
        .flat_map(|matcher| matcher.split('|'));
    if watched.any(|name| state.cwd.join(name) == file) {
        let cause = "FileChanged fires some time after a step has changed a watched file";
        return Some(Unsimulated::new(Reach::Handlers, clause, cause));
    }
    None
}

fn patch(old: &str, new: &str) -> Vec<Value> {
    let diff = TextDiff::from_lines(old, new);
    let mut hunks = Vec::new();
    for hunk in diff.unified_diff().iter_hunks() {
        let (Some(first), Some(last)) = (hunk.ops().first(), hunk.ops().last()) else {
            continue;
        };
        let old = first.old_range().start..last.old_range().end;
        let new = first.new_range().start..last.new_range().end;
        hunks.push(json!({
            "oldStart": old.start + 1, "oldLines": old.len(),
            "newStart": new.start + 1, "newLines": new.len(),
            "lines": hunk.to_string().lines().skip(1).collect::<Vec<_>>(),
        }));
    }
    hunks
}
