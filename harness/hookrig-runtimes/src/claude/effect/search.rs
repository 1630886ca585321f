//! The responses of Glob and Grep, over the scratch files.

use std::path::{Path, PathBuf};

use ignore::overrides::OverrideBuilder;
use serde_json::{Value, json};

use super::super::permission::files::absolute;
use super::super::permission::path_rules::{Access, ruled};
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::Behavior;
use hookrig_core::syntax::js_regex::is_quick;
use hookrig_core::syntax::path_pattern::covering;
use hookrig_core::text::clip;

/// The tools cut their own results short too.
const MOST_FILES: usize = 100;
const LONGEST_LINE: usize = 500;

/// A file in which Grep has found something.
struct Hit {
    name: String,
    /// Each with its number in front.
    lines: Vec<String>,
}

pub fn glob(call: &ToolCall, state: &SessionState) -> Value {
    let files = files(call, call.text("pattern"), &[], state);
    let names: Vec<_> = files.iter().map(|path| shown(path, state)).collect();
    json!({
        "filenames": names, "durationMs": 1, "numFiles": names.len(), "truncated": false,
        "totalMatches": names.len(), "countIsComplete": true,
    })
}

pub fn grep(call: &ToolCall, state: &SessionState) -> Value {
    let hits = hits(call, state);
    let mode = call.text("output_mode").unwrap_or("files_with_matches");
    let mut listing = Vec::new();
    for Hit { name, lines } in &hits {
        match mode {
            "content" => listing.extend(lines.iter().map(|line| format!("{name}:{line}"))),
            "count" => listing.push(format!("{name}:{}", lines.len())),
            _ => listing.push(name.clone()),
        }
    }
    if mode == "files_with_matches" {
        let count = hits.len();
        return json!({"mode": mode, "filenames": listing, "numFiles": count, "totalFiles": count});
    }
    json!({
        "mode": mode, "numFiles": hits.len(), "filenames": [], "content": listing.join("\n"),
        "numLines": listing.len(),
    })
}

fn hits(call: &ToolCall, state: &SessionState) -> Vec<Hit> {
    let pattern = call.text("pattern").unwrap_or_default();
    let flags = if call.input["-i"] == true { "i" } else { "" };
    let regex = match regress::Regex::with_flags(pattern, flags) {
        Ok(regex) if is_quick(pattern) => regex,
        _ => return Vec::new(),
    };
    let ignore_file = git_ignore_file(state);
    let ignored: Vec<_> = ignore_file.lines().collect();
    let mut hits = Vec::new();
    for path in files(call, call.text("glob"), &ignored, state) {
        let text = state.scratch_text(&path).unwrap_or_default();
        let mut lines = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            if regex.find(&clip(line, LONGEST_LINE)).is_some() {
                lines.push(format!("{number}:{line}"));
            }
        }
        if !lines.is_empty() {
            let name = shown(&path, state);
            hits.push(Hit { name, lines });
        }
    }
    hits
}

/// It counts only in a repository.
fn git_ignore_file(state: &SessionState) -> String {
    if state.disk.kind(&state.layout.place(".git")).is_none() {
        return String::new();
    }
    let text = state.scratch_text(state.layout.place(".gitignore"));
    text.unwrap_or_default()
}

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

/// The files that fit a glob, less those that the `ignored` patterns or a rule hide.
fn files(
    call: &ToolCall,
    glob: Option<&str>,
    ignored: &[&str],
    state: &SessionState,
) -> Vec<PathBuf> {
    let root = absolute(call.text("path").unwrap_or("."), state);
    let mut builder = OverrideBuilder::new(&root);
    let wanted = builder.add(glob.unwrap_or("*")).and_then(|all| all.build());
    let Ok(wanted) = wanted else {
        return Vec::new();
    };
    if !state.is_scratch(&root) {
        return Vec::new();
    }
    let mut found = Vec::new();
    let mut pending = vec![root.clone()];
    while found.len() < MOST_FILES
        && let Some(path) = pending.pop()
    {
        // What the call itself names is searched, though git ignores it.
        if path != root && is_hidden(&path, ignored, state) {
            continue;
        }
        match state.disk.kind(&path) {
            Some(FileKind::Folder) => pending.extend(state.disk.list(&path).into_iter().rev()),
            Some(_) if wanted.matched(&path, false).is_whitelist() => found.push(path),
            _ => {}
        }
    }
    found
}

/// path.searches
fn is_hidden(path: &Path, ignored: &[&str], state: &SessionState) -> bool {
    if path.ends_with(".git") || state.disk.link(path).is_some() {
        return true;
    }
    if let Ok(relative) = path.strip_prefix(&state.layout.project)
        && !ignored.is_empty()
        && covering(ignored, relative).is_some()
    {
        return true;
    }
    ruled(Access::Read, Behavior::Deny, path, state).is_some()
}

fn shown(path: &Path, state: &SessionState) -> String {
    let relative = path.strip_prefix(state.cwd).unwrap_or(path);
    relative.to_string_lossy().into()
}
