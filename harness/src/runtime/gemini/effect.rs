//! What an allowed call does and returns. No tool runs: responses are filled from the scratch files.

use serde_json::{Value, json};

use crate::engine::path::normalize;
use crate::engine::protocol::{Effect, overlay};
use crate::engine::state::{SessionState, ToolCall};

pub fn perform(call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
    let error = scripted
        .and_then(|result| result.get("error"))
        .map(|error| {
            error
                .as_str()
                .map_or_else(|| error.to_string(), String::from)
        });
    if let Some(error) = error {
        let response = json!({"llmContent": error, "returnDisplay": error, "error": {"message": error, "type": "execution_failed"}});
        return Effect {
            response,
            told: json!(error),
            error: Some(error),
            ..Effect::default()
        };
    }
    let field = |name: &str| call.text(name).unwrap_or_default();
    let (path, mut effect) = (
        normalize(&state.cwd.join(field("file_path"))),
        Effect::default(),
    );
    let content = match call.tool.as_str() {
        "read_file" => state.scratch_text(&path).unwrap_or_default(),
        "write_file" => {
            effect.write = Some((path.clone(), field("content").into()));
            format!(
                "Successfully created and wrote to new file: {}.",
                path.display()
            )
        }
        "replace" => {
            let (old, most) = (
                field("old_string"),
                if call.input["allow_multiple"] == true {
                    usize::MAX
                } else {
                    1
                },
            );
            let edited = state
                .scratch_text(&path)
                .unwrap_or_else(|| old.into())
                .replacen(old, field("new_string"), most);
            effect.write = Some((path.clone(), edited));
            format!(
                "Successfully modified file: {} (1 replacements).",
                path.display()
            )
        }
        "run_shell_command" => {
            format!(
                "Output: {}",
                crate::runtime::printed::printed_by(field("command"), state).trim_end()
            )
        }
        "list_directory" => {
            let folder = normalize(&state.cwd.join(field("dir_path")));
            let entries = state
                .disk
                .list(&folder)
                .into_iter()
                .filter(|entry| state.is_scratch(entry));
            let names =
                entries.filter_map(|entry| Some(format!("\n{}", entry.file_name()?.display())));
            format!(
                "Directory listing for {}:{}",
                folder.display(),
                names.collect::<String>()
            )
        }
        "enter_plan_mode" | "exit_plan_mode" => {
            effect.mode = Some(
                if call.tool == "enter_plan_mode" {
                    "plan"
                } else {
                    "default"
                }
                .into(),
            );
            "Switched mode.".into()
        }
        _ => "ok".into(),
    };
    let content = scripted
        .filter(|result| !result.is_object())
        .cloned()
        .unwrap_or(content.into());
    let response = overlay(
        json!({"llmContent": content, "returnDisplay": ""}),
        scripted.unwrap_or(&Value::Null),
    );
    Effect {
        told: response["llmContent"].clone(),
        response,
        ..effect
    }
}
