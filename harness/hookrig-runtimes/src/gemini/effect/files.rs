//! Reading, writing and editing one file. The file is assumed to exist.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use similar::TextDiff;

use super::super::policy::files::is_build_file;
use super::super::workspace;
use super::{failure, success};
use crate::shared::effects::unknown_file_text;
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::protocol::{Effect, FileChange};
use hookrig_core::engine::state::{SessionState, ToolCall};

pub fn read(call: &ToolCall, state: &SessionState) -> Effect {
    let file = workspace::file_named(call.text("file_path").unwrap_or_default(), state);
    if state.disk.kind(&file) == Some(FileKind::Directory) {
        let message = format!("Path is a directory, not a file: {}", file.display());
        return failure("target_is_directory", &message);
    }
    Effect {
        unknown_output: unknown_file_text(&file, state),
        ..lines_of(&state.scratch_text(&file).unwrap_or_default(), call)
    }
}

/// The response with those lines of a file's text that the call asks for.
fn lines_of(text: &str, call: &ToolCall) -> Effect {
    let lines: Vec<_> = text.split('\n').collect();
    let line = |field: &str| call.input[field].as_u64().map(|line| line as usize);
    let last = line("end_line").unwrap_or(lines.len()).min(lines.len());
    let first = line("start_line").unwrap_or(1).clamp(1, last.max(1));
    if first == 1 && last == lines.len() {
        return success(text, "");
    }
    let range = format!("lines {first}-{last} of {}", lines.len());
    let part = lines[first - 1..last].join("\n");
    let content = format!(
        "\nIMPORTANT: The file content has been truncated.\nStatus: Showing {range} total lines.\n\n\
         --- FILE CONTENT (truncated) ---\n{part}"
    );
    success(&content, format!("Read {range}"))
}

pub fn write(call: &ToolCall, state: &SessionState) -> Effect {
    let file = target(call, state);
    let old = state.scratch_text(&file);
    let said = match old {
        Some(_) => format!("Successfully overwrote file: {}.", file.display()),
        None => format!(
            "Successfully created and wrote to new file: {}.",
            file.display()
        ),
    };
    changed(
        file,
        old.as_deref(),
        call.text("content").unwrap_or_default(),
        &said,
    )
}

pub fn replace(call: &ToolCall, state: &SessionState) -> Effect {
    let file = target(call, state);
    let wanted = call.text("old_string").unwrap_or_default();
    let replacement = call.text("new_string").unwrap_or_default();
    let old = match (state.scratch_text(&file), wanted) {
        (None, "") => {
            let said = format!(
                "Created new file: {} with provided content.",
                file.display()
            );
            return changed(file, None, replacement, &said);
        }
        (Some(_), "") => {
            let message = format!("File already exists, cannot create: {}", file.display());
            return failure("attempt_to_create_existing_file", &message);
        }
        (None, _) => wanted.to_owned(),
        (Some(text), _) => text,
    };
    let count = old.matches(wanted).count();
    if count == 0 {
        let message = "Could not find an exact match for 'old_string'.";
        return failure("edit_no_occurrence_found", message);
    }
    if count > 1 && call.input["allow_multiple"] != true {
        let message = format!("Failed to edit, Expected 1 occurrence but found {count}.");
        return failure("edit_expected_occurrence_mismatch", &message);
    }
    let said = format!(
        "Successfully modified file: {} ({count} replacements).",
        file.display()
    );
    changed(file, Some(&old), &old.replace(wanted, replacement), &said)
}

fn target(call: &ToolCall, state: &SessionState) -> PathBuf {
    // A path that names no file has already been rejected.
    workspace::file_to_change(call.text("file_path").unwrap_or_default(), state).unwrap_or_default()
}

fn changed(file: PathBuf, old: Option<&str>, new: &str, said: &str) -> Effect {
    let content = format!("{said} Here is the updated code:\n{new}");
    let display = difference(&file, old, new);
    Effect {
        changes: vec![FileChange::Write(file, new.into())],
        ..success(&content, display)
    }
}

fn difference(file: &Path, old: Option<&str>, new: &str) -> Value {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let diff = TextDiff::from_lines(old.unwrap_or_default(), new);
    json!({
        "fileDiff": diff.unified_diff().header(&name, &name).to_string(),
        "fileName": name,
        "filePath": file.to_string_lossy(),
        "originalContent": old.unwrap_or_default(),
        "newContent": new,
        "isNewFile": old.is_none(),
        "isBuildFile": is_build_file(file),
    })
}
