//! The responses of Glob and Grep, over the scratch files.

use std::path::{Path, PathBuf};

use ignore::overrides::OverrideBuilder;
use serde_json::{Value, json};

use crate::engine::host::FileKind;
use crate::engine::state::{SessionState, ToolCall};
use crate::js_regex::is_quick;
use crate::text::clip;

/// The tools cut their own results short too.
const MOST_FILES: usize = 100;
const LONGEST_LINE: usize = 500;

pub fn glob(call: &ToolCall, state: &SessionState) -> Value {
    let names: Vec<_> = files(call, call.text("pattern"), state)
        .iter()
        .map(|path| shown(path, state))
        .collect();
    json!({
        "filenames": names, "durationMs": 1, "numFiles": names.len(), "truncated": false,
        "totalMatches": names.len(), "countIsComplete": true,
    })
}

pub fn grep(call: &ToolCall, state: &SessionState) -> Value {
    let pattern = call.text("pattern").unwrap_or_default();
    let flags = if call.input["-i"] == true { "i" } else { "" };
    let regex = regress::Regex::with_flags(pattern, flags)
        .ok()
        .filter(|_| is_quick(pattern));
    let hits = files(call, call.text("glob"), state)
        .into_iter()
        .filter_map(|path| {
            let (text, regex) = (state.scratch_text(&path)?, regex.as_ref()?);
            let lines = text
                .lines()
                .zip(1..)
                .filter(|(line, _)| regex.find(&clip(line, LONGEST_LINE)).is_some());
            let lines: Vec<_> = lines
                .map(|(line, number)| format!("{number}:{line}"))
                .collect();
            (!lines.is_empty()).then(|| (shown(&path, state), lines))
        });
    let hits: Vec<_> = hits.collect();
    let listing = |mode: &str, lines: Vec<String>| json!({"mode": mode, "numFiles": hits.len(), "filenames": [], "content": lines.join("\n"), "numLines": lines.len()});
    match call.text("output_mode") {
        Some("content") => listing(
            "content",
            hits.iter()
                .flat_map(|(name, lines)| lines.iter().map(move |line| format!("{name}:{line}")))
                .collect(),
        ),
        Some("count") => listing(
            "count",
            hits.iter()
                .map(|(name, lines)| format!("{name}:{}", lines.len()))
                .collect(),
        ),
        _ => {
            let names: Vec<_> = hits.iter().map(|(name, _)| name).collect();
            json!({"mode": "files_with_matches", "filenames": names, "numFiles": names.len(), "totalFiles": names.len()})
        }
    }
}

pub fn told(response: &Value) -> Option<String> {
    let names: Vec<_> = response["filenames"]
        .as_array()?
        .iter()
        .filter_map(Value::as_str)
        .collect();
    let text = response["content"]
        .as_str()
        .map_or_else(|| names.join("\n"), String::from);
    Some(if text.is_empty() {
        "No files found".into()
    } else {
        text
    })
}

fn files(call: &ToolCall, pattern: Option<&str>, state: &SessionState) -> Vec<PathBuf> {
    let root = state.cwd.join(call.text("path").unwrap_or_default());
    let mut wanted = OverrideBuilder::new(&root);
    let Ok(wanted) = wanted
        .add(pattern.unwrap_or("*"))
        .and_then(|wanted| wanted.build())
    else {
        return Vec::new();
    };
    let (mut found, mut pending) = (
        Vec::new(),
        Vec::from_iter(state.is_scratch(&root).then_some(root)),
    );
    while let Some(path) = pending.pop().filter(|_| found.len() < MOST_FILES) {
        match state.disk.kind(&path) {
            _ if path.ends_with(".git") || state.disk.link(&path).is_some() => {}
            Some(FileKind::Folder) => pending.extend(state.disk.list(&path).into_iter().rev()),
            Some(_) if wanted.matched(&path, false).is_whitelist() => found.push(path),
            _ => {}
        }
    }
    found
}

fn shown(path: &Path, state: &SessionState) -> String {
    path.strip_prefix(state.cwd)
        .unwrap_or(path)
        .to_string_lossy()
        .into()
}
