//! What an allowed call does and returns (gemini.response). No tool runs: responses are filled
//! from the scratch files.

pub mod agent;
mod files;
mod search;

use serde_json::{Value, json};

use super::mcp::McpTool;
use super::policy::untrusted;
use super::profile::PROJECT_SETTINGS;
use super::tools::{self, AGENT, COMPLETE_TASK, SHELL};
use crate::shared::effects::changed_settings;
use crate::shared::printed::{PredictedOutput, printed_by};
use hookrig_core::engine::protocol::{Effect, FileChange, OutputOrigin, overlay};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::ComponentKind;
use hookrig_core::spec::clause;
use hookrig_core::text::plain;

/// Simulates a call. `scripted` is the step's `result`: a failure, the text for the model, or
/// fields of the response.
pub fn perform(call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
    if let Some(error) = scripted.and_then(|result| result.get("error")) {
        return failure("execution_failed", &plain(error));
    }
    let mut effect = simulate(call, state);
    if let Some(FileChange::Write(file, _)) = effect.changes.first() {
        let sources = [PROJECT_SETTINGS, ".gemini/.env"];
        effect.later_unsimulated =
            changed_settings(file, &sources, clause!("gemini.not-simulated"), state);
    }
    let fields = match scripted {
        None => return effect,
        Some(Value::Object(fields)) => Value::Object(fields.clone()),
        Some(content) => json!({"llmContent": content}),
    };
    // The case says that the call succeeds, whatever the scratch files contain.
    if effect.error.is_some() {
        effect = success("ok", "");
    }
    effect.unknown_output = None;
    effect.not_simulated = None;
    // A scripted result replaces the whole work of a subagent.
    effect.subagent = None;
    effect.response = overlay(effect.response, &fields);
    effect.told = effect.response["llmContent"].clone();
    effect
}

fn simulate(call: &ToolCall, state: &SessionState) -> Effect {
    match tools::current_name(&call.tool) {
        "read_file" => files::read(call, state),
        "write_file" => files::write(call, state),
        "replace" => files::replace(call, state),
        "list_directory" => search::list(call, state),
        "glob" => search::glob(call, state),
        "grep_search" => search::grep(call, state),
        SHELL => shell(call, state),
        AGENT => agent::start(call, state),
        COMPLETE_TASK => agent::complete(call),
        "activate_skill" => activate_skill(call, state),
        "enter_plan_mode" => switch_mode("plan", "Switching to Plan mode."),
        // The prompt's first choice.
        "exit_plan_mode" if state.layout.session == SessionKind::Interactive => {
            switch_mode("auto_edit", "Plan approved. Switching to Auto-Edit mode.")
        }
        // With nobody to approve the plan, a headless session approves it and all that follows.
        "exit_plan_mode" => switch_mode("yolo", "Plan approved. Switching to YOLO mode."),
        tool if McpTool::of(tool, state.config).is_some() => made_up(mcp("ok")),
        "write_todos" | "update_topic" => success("ok", ""),
        _ => made_up(success("ok", "")),
    }
}

/// Marks a response as a stand-in for one that the mock cannot know.
fn made_up(effect: Effect) -> Effect {
    Effect {
        unknown_output: Some(OutputOrigin::Program.into()),
        ..effect
    }
}

fn shell(call: &ToolCall, state: &SessionState) -> Effect {
    let directory = state
        .layout
        .project
        .join(call.text("dir_path").unwrap_or("."));
    let directory = hookrig_core::engine::path::normalize(&directory);
    let there = SessionState {
        cwd: &directory,
        ..*state
    };
    let PredictedOutput { text, unknown } =
        printed_by(call.text("command").unwrap_or_default(), &there);
    let printed = text.trim_end();
    let shown = if printed.is_empty() {
        "(empty)"
    } else {
        printed
    };
    Effect {
        unknown_output: Some(unknown),
        ..success(&untrusted::marked(&format!("Output: {shown}")), printed)
    }
}

fn activate_skill(call: &ToolCall, state: &SessionState) -> Effect {
    let name = call.text("name").unwrap_or_default();
    let mut components = state.config.components.iter();
    let Some(skill) =
        components.rfind(|each| each.kind == ComponentKind::Skill && each.name == name)
    else {
        return made_up(success("ok", ""));
    };
    let mut progress = state.progress.clone();
    progress.loaded_files.push(skill.file.clone());
    let text = state.disk.read(&skill.file).unwrap_or_default();
    let body = text.splitn(3, "---").last().unwrap_or_default().trim();
    Effect {
        progress: Some(progress),
        ..success(
            &format!("<activated_skill name=\"{name}\">\n{body}\n</activated_skill>"),
            "",
        )
    }
}

fn mcp(text: &str) -> Effect {
    let mut effect = success(&untrusted::marked(text), text);
    effect.response["llmContent"] = json!([{"text": effect.told}]);
    effect
}

fn switch_mode(mode: &str, said: &str) -> Effect {
    Effect {
        mode: Some(mode.into()),
        ..success(said, said)
    }
}

/// The effect of a successful call. `content` is for the model, and `display` for the user.
fn success(content: &str, display: impl Into<Value>) -> Effect {
    Effect {
        response: json!({"llmContent": content, "returnDisplay": display.into()}),
        told: content.into(),
        ..Effect::default()
    }
}

fn failure(kind: &str, message: &str) -> Effect {
    let mut effect = success(message, message);
    effect.response["error"] = json!({"message": message, "type": kind});
    effect.error = Some(message.into());
    effect
}
