//! Listing and searching the scratch files.

use std::path::{Path, PathBuf};

use regex::RegexBuilder;
use serde_json::json;

use super::super::ignored::{self, is_ignored};
use super::super::workspace::{self, Location};
use super::success;
use crate::shared::search::{FileSet, Hit};
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::protocol::{Effect, NotSimulated};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::spec::clause;
use hookrig_core::trace::Key;

/// The CLI's own limit on the matches of one search.
const MAX_MATCHES: usize = 100;

pub fn list(call: &ToolCall, state: &SessionState) -> Effect {
    let directory = directory(call, state);
    let (hidden, shown): (Vec<_>, Vec<_>) = entries(&directory, state)
        .into_iter()
        .partition(|entry| is_ignored(entry, state));
    let mut directories = Vec::new();
    let mut files = Vec::new();
    for entry in &shown {
        let name = entry.file_name().unwrap_or_default().display();
        if state.disk.kind(entry) == Some(FileKind::Directory) {
            directories.push(format!("[DIR] {name}"));
        } else {
            let size = state.scratch_text(entry).unwrap_or_default().len();
            files.push(format!("{name} ({size} bytes)"));
        }
    }
    let lines = [directories, files].concat().join("\n");
    let mut content = format!("Directory listing for {}:\n{lines}", directory.display());
    if !hidden.is_empty() {
        content += &format!("\n\n({} ignored)", hidden.len());
    }
    success(
        &content,
        json!({"summary": format!("Found {} item(s).", shown.len())}),
    )
}

pub fn glob(call: &ToolCall, state: &SessionState) -> Effect {
    let directory = directory(call, state);
    let pattern = call.text("pattern").unwrap_or_default();
    // With a slash in front, a gitignore pattern is a glob from the directory.
    let glob = ignored::patterns(
        &directory,
        &format!("/{}", pattern.trim_start_matches("./")),
    );
    let searched = files_under(&directory, &[], state);
    let found: Vec<_> = searched
        .files
        .iter()
        .filter(|file| glob.matched(file, false).is_ignore() && !is_ignored(file, state))
        .map(|file| file.display().to_string())
        .collect();
    let place = format!("\"{pattern}\" within {}", directory.display());
    let unknown_output = searched.unknown_output(call, state);
    if found.is_empty() {
        return Effect {
            unknown_output,
            ..success(
                &format!("No files found matching pattern {place}"),
                "No files found",
            )
        };
    }
    let content = format!(
        "Found {} file(s) matching {place}:\n{}",
        found.len(),
        found.join("\n")
    );
    Effect {
        unknown_output,
        ..success(&content, format!("Found {} matching file(s)", found.len()))
    }
}

/// Simulates `grep_search`. Observed without ripgrep: it searches ignored files too.
pub fn grep(call: &ToolCall, state: &SessionState) -> Effect {
    let directory = directory(call, state);
    let pattern = call.text("pattern").unwrap_or_default();
    let mut searched = files_under(
        &directory,
        &Vec::from_iter(call.text("include_pattern")),
        state,
    );
    // The CLI takes JavaScript's patterns, of which some need backtracking.
    let regex = RegexBuilder::new(pattern).case_insensitive(true).build();
    let mut listing = String::new();
    let mut count = 0;
    for Hit { file, lines } in regex.iter().flat_map(|regex| searched.grep(regex, state)) {
        let lines = lines.iter().take(MAX_MATCHES - count);
        let lines: Vec<_> = lines
            .map(|(number, line)| format!("L{number}: {line}"))
            .collect();
        if !lines.is_empty() {
            let name = file.strip_prefix(&directory).unwrap_or(file).display();
            listing += &format!("\nFile: {name}\n{}\n---", lines.join("\n"));
            count += lines.len();
        }
    }
    searched.is_partial |= regex.is_err() || count == MAX_MATCHES;
    let mut fields = call
        .input
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, _)| name.as_str());
    let option = fields.find(|name| !["pattern", "dir_path", "include_pattern"].contains(name));
    let not_simulated = option.map(|option| {
        let what = format!("the option {option} of grep_search");
        NotSimulated::new(clause!("gemini.not-simulated"), &what, &[Key::ModelSees])
    });
    let summary = match count {
        0 => "No matches found".into(),
        1 => "Found 1 match".into(),
        _ => format!("Found {count} matches"),
    };
    let content = format!("{summary} for pattern \"{pattern}\":\n---{listing}");
    Effect {
        not_simulated,
        unknown_output: searched.unknown_output(call, state),
        ..success(&content, json!({"summary": summary}))
    }
}

fn directory(call: &ToolCall, state: &SessionState) -> PathBuf {
    workspace::real_path(call.text("dir_path").unwrap_or_default(), state)
}

fn entries(directory: &Path, state: &SessionState) -> Vec<PathBuf> {
    let mut entries = state.disk.list(directory);
    entries.retain(|entry| state.is_scratch(entry));
    entries
}

/// The files at any depth under a directory, without following links or entering a path that tools
/// may not touch.
fn files_under(directory: &Path, globs: &[&str], state: &SessionState) -> FileSet {
    let mut found = FileSet::default();
    let is_blocked = |path: &Path| workspace::locate(path, state) == Location::Blocked;
    found.add(directory, globs, &is_blocked, state);
    found
}
