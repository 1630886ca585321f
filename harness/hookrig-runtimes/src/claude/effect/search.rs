//! The responses of Glob and Grep, over the scratch files.

use std::path::Path;

use serde_json::{Value, json};

use super::super::permission::files::absolute;
use super::super::permission::path_rules::{FileAccess, judge_by_path_rule};
use super::response::{failure, responding};
use crate::shared::search::{FileSet, git_ignores};
use hookrig_core::engine::protocol::Effect;
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::Behavior;

/// Glob lists no more files than this.
const MAX_FILES: usize = 100;

pub fn glob(call: &ToolCall, state: &SessionState) -> Effect {
    let pattern = call.text("pattern").unwrap_or_default();
    let mut found = files(call, &[pattern], &|_| false, state);
    found.is_partial |= found.files.len() > MAX_FILES || pattern.starts_with('/');
    let names: Vec<_> = found
        .files
        .iter()
        .take(MAX_FILES)
        .map(|path| shown(path, state))
        .collect();
    let response = json!({
        "filenames": names, "durationMs": 1, "numFiles": names.len(), "truncated": false,
        "totalMatches": names.len(), "countIsComplete": true,
    });
    Effect {
        unknown_output: found.unknown_output(call, state),
        ..responding("Glob", response)
    }
}

pub fn grep(call: &ToolCall, state: &SessionState) -> Effect {
    let written = call.text("glob").unwrap_or_default().split_whitespace();
    // A comma separates globs, unless it may stand between braces.
    let globs = written.flat_map(|word| word.split(move |c| c == ',' && !word.contains('{')));
    let mut found = files(call, &Vec::from_iter(globs), &git_ignores(state), state);
    let content = |name: &str, number: usize, line: &str| format!("{name}:{number}:{line}");
    let listing = match found.list_matches(call, &|file| shown(file, state), &content, state) {
        Ok(listing) => listing,
        Err(error) => return failure(format!("Search failed: {error}")),
    };
    let count = listing.len();
    let response = match call.text("output_mode") {
        Some(mode @ ("content" | "count")) => {
            let files =
                listing.chunk_by(|one, next| one.split(':').next() == next.split(':').next());
            json!({
                "mode": mode, "numFiles": files.count(), "filenames": [], "content": listing.join("\n"),
                "numLines": count,
            })
        }
        _ => {
            json!({"mode": "files_with_matches", "filenames": listing, "numFiles": count, "totalFiles": count})
        }
    };
    Effect {
        unknown_output: found.unknown_output(call, state),
        ..responding("Grep", response)
    }
}

/// What the model is told of a search's response.
pub fn told(response: &Value) -> Option<String> {
    let names = response["filenames"].as_array()?;
    let names: Vec<_> = names.iter().filter_map(Value::as_str).collect();
    Some(match response["content"].as_str() {
        Some("") => "No matches found".into(),
        Some(content) => content.into(),
        None if names.is_empty() => "No files found".into(),
        None => names.join("\n"),
    })
}

/// The files that fit the globs, less those that are ignored or that a rule hides (path.searches).
fn files(
    call: &ToolCall,
    globs: &[&str],
    is_ignored: &dyn Fn(&Path) -> bool,
    state: &SessionState,
) -> FileSet {
    let root = absolute(call.text("path").unwrap_or("."), state);
    let is_hidden = |path: &Path| {
        is_ignored(path)
            || judge_by_path_rule(FileAccess::Read, Behavior::Deny, path, state).is_some()
    };
    let mut found = FileSet::default();
    found.add(&root, globs, &is_hidden, state);
    found
}

fn shown(path: &Path, state: &SessionState) -> String {
    let relative = path.strip_prefix(state.cwd).unwrap_or(path);
    relative.to_string_lossy().into()
}
