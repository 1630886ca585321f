//! What an allowed call does and returns. No tool runs: responses are filled from the scratch files.
//!
//! A call that delegates starts its subagent here (copilot.subagent).

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::agents;
use super::answer::as_text;
use super::permission::paths_read;
use crate::shared::effects::{changed_settings, unknown_file_text};
use crate::shared::printed::printed_by;
use crate::shared::search::{FileSet, git_ignores};
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::protocol::{Effect, FileChange, NotSimulated, OutputOrigin, overlay};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::ComponentKind;
use hookrig_core::spec::clause;
use hookrig_core::trace::Key;

/// The files and directories from which a session loads hooks.
const HOOK_SOURCES: [&str; 6] = [
    ".github/hooks",
    ".github/copilot",
    ".claude/settings.json",
    ".claude/settings.local.json",
    "~/.copilot/hooks",
    "~/.copilot/settings.json",
];

/// Simulates a call. `scripted` is the step's `result`, if it has one.
pub fn perform(call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
    if let Some(error) = scripted.and_then(|result| as_text(result.get("error")?)) {
        return Effect {
            told: json!(error),
            error: Some(error),
            ..Effect::default()
        };
    }
    let mut effect = usual_effect(call, state);
    if let Some(FileChange::Write(file, _)) = effect.changes.first() {
        effect.later_unsimulated =
            changed_settings(file, &HOOK_SOURCES, clause!("copilot.sources"), state);
    }
    effect.unknown_output.take_if(|_| scripted.is_some());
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
            let text = printed.text.trim_end();
            Effect {
                unknown_output: Some(printed.unknown),
                ..success(&format!("{text}\n<shellId: 0 completed with exit code 0>"))
            }
        }
        "view" if state.disk.kind(&path) == Some(FileKind::Directory) => Effect {
            unknown_output: Some(OutputOrigin::Program.into()),
            ..success("")
        },
        "view" => {
            let text = state.scratch_text(&path).unwrap_or_default();
            Effect {
                unknown_output: unknown_file_text(&path, state),
                ..success(&lines_in(&text, &call.input["view_range"]))
            }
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
        "grep" | "rg" | "glob" => search(call, state),
        "apply_patch" => Effect {
            not_simulated: Some(NotSimulated::new(
                clause!("copilot.models"),
                "what a patch does to its files",
                &[Key::Files, Key::Check],
            )),
            ..success("ok")
        },
        "skill" => Effect {
            skill: state.config.components.iter().position(|skill| {
                skill.kind == ComponentKind::Skill && skill.name == field("skill")
            }),
            unknown_output: Some(OutputOrigin::Program.into()),
            ..success("ok")
        },
        "task" => Effect {
            subagent: Some(agents::started_by(call, state)),
            ..success("")
        },
        _ => Effect {
            unknown_output: Some(OutputOrigin::Program.into()),
            ..success("ok")
        },
    }
}

/// Simulates `glob` and `grep`. Observed: `glob` lists the files that git ignores, and `grep` skips
/// them.
fn search(call: &ToolCall, state: &SessionState) -> Effect {
    let is_grep = call.tool != "glob";
    let globs = Vec::from_iter(call.text(if is_grep { "glob" } else { "pattern" }));
    let is_ignored = git_ignores(state);
    let mut found = FileSet::default();
    for root in paths_read(call, state) {
        found.add(&root, &globs, &|path| is_grep && is_ignored(path), state);
    }
    let name_of = |file: &Path| match file.strip_prefix(state.cwd) {
        Ok(relative) => format!("./{}", relative.display()),
        Err(_) => file.display().to_string(),
    };
    let (listing, nothing) = if is_grep {
        let content = |name: &str, _: usize, line: &str| format!("{name}:{line}");
        (
            found.list_matches(call, &name_of, &content, state),
            "No matches found.",
        )
    } else {
        let names = found.files.iter().map(|file| name_of(file));
        (Ok(names.collect()), "No files matched the pattern.")
    };
    let effect = match listing {
        Ok(lines) if lines.is_empty() => success(nothing),
        Ok(lines) => success(&lines.join("\n")),
        Err(error) => Effect {
            error: Some(error.clone()),
            ..success(&error)
        },
    };
    Effect {
        unknown_output: found.unknown_output(call, state),
        ..effect
    }
}

/// The lines of a text within a range, which counts from 1. With no last line, or with -1, the
/// range runs to the end.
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
        changes: vec![FileChange::Write(path, text)],
        ..success(told)
    }
}

/// The absolute path of a file tool's `path`. A `~` is not expanded.
pub fn file_of(call: &ToolCall, state: &SessionState) -> PathBuf {
    let path = call
        .text("path")
        .or_else(|| super::tools::patched_files(call).next());
    normalize(&state.cwd.join(path.unwrap_or_default()))
}

/// Whether the scratch files show that a `create` or an `edit` cannot be carried out.
pub fn cannot_change_file(call: &ToolCall, state: &SessionState) -> bool {
    let path = file_of(call, state);
    match call.tool.as_str() {
        "create" => {
            let directory = path.parent().unwrap_or(Path::new("/"));
            state.disk.kind(&path).is_some()
                || state.disk.kind(directory) != Some(FileKind::Directory)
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
