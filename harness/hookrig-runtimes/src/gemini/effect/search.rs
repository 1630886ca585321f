//! Listing and searching the scratch files.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::super::ignored::{self, is_ignored};
use super::super::workspace::{self, Location};
use super::success;
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::protocol::Effect;
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::syntax::js_regex::regex_test;

/// The CLI's own limit on the matches of one search.
const MOST_MATCHES: usize = 100;

pub fn list(call: &ToolCall, state: &SessionState) -> Effect {
    let folder = folder(call, state);
    let (hidden, shown): (Vec<_>, Vec<_>) = entries(&folder, state)
        .into_iter()
        .partition(|entry| is_ignored(entry, state));
    let mut folders = Vec::new();
    let mut files = Vec::new();
    for entry in &shown {
        let name = entry.file_name().unwrap_or_default().display();
        if state.disk.kind(entry) == Some(FileKind::Folder) {
            folders.push(format!("[DIR] {name}"));
        } else {
            let size = state.scratch_text(entry).unwrap_or_default().len();
            files.push(format!("{name} ({size} bytes)"));
        }
    }
    let lines = [folders, files].concat().join("\n");
    let mut content = format!("Directory listing for {}:\n{lines}", folder.display());
    if !hidden.is_empty() {
        content += &format!("\n\n({} ignored)", hidden.len());
    }
    success(
        &content,
        json!({"summary": format!("Found {} item(s).", shown.len())}),
    )
}

pub fn glob(call: &ToolCall, state: &SessionState) -> Effect {
    let folder = folder(call, state);
    let pattern = call.text("pattern").unwrap_or_default();
    // With a slash in front, a gitignore pattern is a glob from the folder.
    let glob = ignored::patterns(&folder, &format!("/{}", pattern.trim_start_matches("./")));
    let found: Vec<_> = files_under(&folder, state)
        .into_iter()
        .filter(|file| glob.matched(file, false).is_ignore() && !is_ignored(file, state))
        .map(|file| file.display().to_string())
        .collect();
    let place = format!("\"{pattern}\" within {}", folder.display());
    if found.is_empty() {
        return success(
            &format!("No files found matching pattern {place}"),
            "No files found",
        );
    }
    let content = format!(
        "Found {} file(s) matching {place}:\n{}",
        found.len(),
        found.join("\n")
    );
    success(&content, format!("Found {} matching file(s)", found.len()))
}

/// Observed without ripgrep: this searches ignored files too.
pub fn grep(call: &ToolCall, state: &SessionState) -> Effect {
    let folder = folder(call, state);
    let pattern = call.text("pattern").unwrap_or_default();
    let mut listing = String::new();
    let mut count = 0;
    for file in files_under(&folder, state) {
        let lines = matching_lines(pattern, &state.scratch_text(&file).unwrap_or_default());
        if !lines.is_empty() && count < MOST_MATCHES {
            let name = file.strip_prefix(&folder).unwrap_or(&file).display();
            listing += &format!("\nFile: {name}\n{}\n---", lines.join("\n"));
            count += lines.len();
        }
    }
    let summary = match count {
        0 => "No matches found".into(),
        1 => "Found 1 match".into(),
        _ => format!("Found {count} matches"),
    };
    let content = format!("{summary} for pattern \"{pattern}\":\n---{listing}");
    success(&content, json!({"summary": summary}))
}

fn matching_lines(pattern: &str, text: &str) -> Vec<String> {
    let in_any_case = format!("(?i:{pattern})");
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| regex_test(&in_any_case, line) == Ok(true))
        .take(MOST_MATCHES)
        .map(|(number, line)| format!("L{number}: {line}"))
        .collect()
}

fn folder(call: &ToolCall, state: &SessionState) -> PathBuf {
    workspace::real_path(call.text("dir_path").unwrap_or_default(), state)
}

fn entries(folder: &Path, state: &SessionState) -> Vec<PathBuf> {
    let mut entries = state.disk.list(folder);
    entries.retain(|entry| state.is_scratch(entry));
    entries
}

/// At any depth, without following links or entering a path that tools may not touch.
fn files_under(folder: &Path, state: &SessionState) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in entries(folder, state) {
        if state.disk.link(&entry).is_some()
            || workspace::locate(&entry, state) == Location::Blocked
        {
            continue;
        }
        match state.disk.kind(&entry) {
            Some(FileKind::Folder) => files.extend(files_under(&entry, state)),
            _ => files.push(entry),
        }
    }
    files
}
