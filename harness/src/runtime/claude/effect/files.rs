//! The responses of the tools that read and change one file.

use serde_json::{Value, json};
use similar::TextDiff;

use crate::engine::protocol::{Change, Effect};
use crate::engine::state::{SessionState, ToolCall};

/// A file that is missing is taken for granted, as an empty one.
pub fn read(call: &ToolCall, state: &SessionState) -> Value {
    let path = call.text("file_path").unwrap_or_default();
    let text = state.scratch_text(path).unwrap_or_default();
    let number = |field: &str| {
        call.input[field]
            .as_u64()
            .and_then(|number| usize::try_from(number).ok())
    };
    let first = number("offset").unwrap_or(1).clamp(1, u32::MAX as usize);
    let lines: Vec<_> = text
        .split('\n')
        .skip(first - 1)
        .take(number("limit").unwrap_or(usize::MAX))
        .collect();
    json!({"type": "text", "file": {
        "filePath": path, "content": lines.join("\n"), "numLines": lines.len(), "startLine": first,
        "totalLines": text.split('\n').count(),
    }})
}

pub fn write(call: &ToolCall, state: &SessionState) -> Effect {
    let (path, content) = (
        call.text("file_path").unwrap_or_default(),
        call.text("content").unwrap_or_default(),
    );
    let original = state.scratch_text(path);
    let response = json!({
        "type": if original.is_some() { "update" } else { "create" }, "filePath": path, "content": content,
        "structuredPatch": original.as_deref().map_or_else(Vec::new, |original| patch(original, content)),
        "originalFile": original, "userModified": false,
    });
    let told = if original.is_some() {
        updated(path)
    } else {
        json!(format!("File created successfully at: {path}"))
    };
    Effect {
        response,
        told,
        changes: vec![Change::Write(state.cwd.join(path), content.into())],
        ..Effect::default()
    }
}

pub fn edit(call: &ToolCall, state: &SessionState) -> Effect {
    let [path, old, new] =
        ["file_path", "old_string", "new_string"].map(|field| call.text(field).unwrap_or_default());
    let original = state.scratch_text(path).unwrap_or_else(|| old.into());
    let everywhere = call.input["replace_all"] == true && !old.is_empty();
    let edited = if everywhere {
        original.replace(old, new)
    } else {
        original.replacen(old, new, 1)
    };
    let response = json!({
        "filePath": path, "oldString": old, "newString": new, "originalFile": original,
        "structuredPatch": patch(&original, &edited), "userModified": false, "replaceAll": everywhere,
    });
    Effect {
        response,
        told: updated(path),
        changes: vec![Change::Write(state.cwd.join(path), edited)],
        ..Effect::default()
    }
}

fn updated(path: &str) -> Value {
    json!(format!("The file {path} has been updated successfully."))
}

fn patch(old: &str, new: &str) -> Vec<Value> {
    let diff = TextDiff::from_lines(old, new);
    let hunks = diff.unified_diff().iter_hunks().filter_map(|hunk| {
        let (first, last) = (hunk.ops().first()?, hunk.ops().last()?);
        let (old_start, new_start) = (first.old_range().start, first.new_range().start);
        Some(json!({
            "oldStart": old_start + 1, "oldLines": last.old_range().end.saturating_sub(old_start),
            "newStart": new_start + 1, "newLines": last.new_range().end.saturating_sub(new_start),
            "lines": hunk.to_string().lines().skip(1).collect::<Vec<_>>(),
        }))
    });
    hunks.collect()
}
