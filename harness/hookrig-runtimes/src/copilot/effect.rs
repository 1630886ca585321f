//! What an allowed call does and returns. No tool runs: responses are filled from the scratch files.
//!
//! A call that delegates starts its subagent here (copilot.subagent).

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::agents;
use super::answer::as_text;
use crate::shared::printed::printed_by;
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::protocol::{Change, Effect, overlay};
use hookrig_core::engine::state::{SessionState, ToolCall};

pub fn perform(call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
    if let Some(error) = scripted.and_then(|result| as_text(result.get("error")?)) {
        return Effect {
            told: json!(error),
            error: Some(error),
            ..Effect::default()
        };
    }
    let mut effect = usual_effect(call, state);
    match scripted {
        Some(fields @ Value::Object(_)) => effect.response = overlay(effect.response, fields),
        Some(text) => effect.response["textResultForLlm"] = json!(as_text(text)),
        None => {}
    }
    effect.told = effect.response["textResultForLlm"].clone();
    effect
}

pub fn success(text: &str) -> Effect {
    Effect {
        response: json!({"resultType": "success", "textResultForLlm": text}),
        told: json!(text),
        ..Effect::default()
    }
}

fn usual_effect(call: &ToolCall, state: &SessionState) -> Effect {
    let field = |name: &str| call.text(name).unwrap_or_default();
    let path = file_of(call, state);
    match call.tool.as_str() {
        // Each command starts in the project, so a `cd` does not last.
        "bash" => {
            let printed = printed_by(field("command"), state);
            let printed = printed.trim_end();
            success(&format!(
                "{printed}\n<shellId: 0 completed with exit code 0>"
            ))
        }
        "view" => {
            let text = state.scratch_text(&path).unwrap_or_default();
            success(&lines_in(&text, &call.input["view_range"]))
        }
        "create" => {
            let text = field("file_text");
            let length = text.chars().count();
            let told = format!("Created file {} with {length} characters", path.display());
            writing(path, text.into(), &told)
        }
        "edit" => {
            let old = field("old_str");
            let before = state.scratch_text(&path).unwrap_or_else(|| old.into());
            let told = format!("File {} updated with changes.", path.display());
            writing(path, before.replacen(old, field("new_str"), 1), &told)
        }
        "grep" => success("No matches found."),
        "glob" => success("No files matched the pattern."),
        "task" => Effect {
            subagent: Some(agents::started_by(call, state)),
            ..success("")
        },
        _ => success("ok"),
    }
}

/// A range counts from 1. With no last line, or with -1, it runs to the end.
fn lines_in(text: &str, range: &Value) -> String {
    let first = range[0].as_u64().unwrap_or(1);
    let last = range[1].as_u64().unwrap_or(u64::MAX);
    let numbered = (1..).zip(text.split('\n'));
    let wanted = numbered.filter(|(number, _)| (first..=last).contains(number));
    let lines: Vec<_> = wanted.map(|(_, line)| line).collect();
    lines.join("\n")
}

fn writing(path: PathBuf, text: String, told: &str) -> Effect {
    Effect {
        changes: vec![Change::Write(path, text)],
        ..success(told)
    }
}

/// The absolute path of a file tool's `path`. A `~` is a name like any other.
pub fn file_of(call: &ToolCall, state: &SessionState) -> PathBuf {
    normalize(&state.cwd.join(call.text("path").unwrap_or_default()))
}

/// Whether the scratch files show that a `create` or an `edit` cannot be carried out.
pub fn cannot_change_file(call: &ToolCall, state: &SessionState) -> bool {
    let path = file_of(call, state);
    match call.tool.as_str() {
        "create" => {
            let folder = path.parent().unwrap_or(Path::new("/"));
            state.disk.kind(&path).is_some() || state.disk.kind(folder) != Some(FileKind::Folder)
        }
        "edit" => {
            let text = state.scratch_text(&path).unwrap_or_default();
            text.matches(call.text("old_str").unwrap_or_default())
                .count()
                != 1
        }
        _ => false,
    }
}
