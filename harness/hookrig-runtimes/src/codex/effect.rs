//! What an allowed call does and returns. Only a patch takes effect: no command runs.

use serde_json::{Value, json};

use super::profile::PROFILE;
use super::{shell, tools};
use crate::shared::printed::{PredictedOutput, printed_by};
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::protocol::{Effect, NotSimulated, OutputOrigin};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::spec::clause;
use hookrig_core::text::plain;
use hookrig_core::trace::Key;

/// Simulates a call. `scripted` is the step's `result`, if it has one.
pub fn perform(call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
    let error = scripted.and_then(|result| result.get("error")).map(plain);
    if call.tool == tools::SHELL {
        return command(call, scripted, error, state);
    }
    if let Some(error) = error {
        return failed(error);
    }
    let mut effect = match call.tool.as_str() {
        tools::PATCH => patch(call, state),
        tools::VIEW_IMAGE if scripted.is_none() => image(call, state),
        tools::WRITE_STDIN => input_to_a_command(),
        tools::SPAWN_AGENT => subagent(),
        // Observed: hooks receive this call, although the tool works only while Codex plans.
        tools::ASK_USER => failed(format!("{} is unavailable in Default mode", call.tool)),
        tool if PROFILE.mcp.split(tool).is_some() => return mcp_call(call, scripted),
        _ => Effect {
            unknown_output: Some(OutputOrigin::Program.into()),
            ..returning("ok")
        },
    };
    if let Some(result) = scripted {
        effect.response = result.clone();
        effect.told = result.clone();
        effect.unknown_output = None;
    }
    effect
}

fn returning(text: impl Into<String>) -> Effect {
    let text = Value::String(text.into());
    Effect {
        response: text.clone(),
        told: text,
        ..Effect::default()
    }
}

/// The effect of a failed call. It fires no PostToolUse, unlike a command that started and then
/// failed.
fn failed(error: String) -> Effect {
    Effect {
        told: json!(error),
        error: Some(error),
        unreported: true,
        ..Effect::default()
    }
}

fn command(
    call: &ToolCall,
    scripted: Option<&Value>,
    error: Option<String>,
    state: &SessionState,
) -> Effect {
    let directory = tools::workdir(call, state);
    let may_exist = state.disk.kind(&directory) == Some(FileKind::Directory)
        || !state.is_scratch(&directory)
        || shell::may_have_changed(&directory, state);
    if !may_exist {
        return failed(format!("{} is not a directory", directory.display()));
    }
    let mut unknown_output = None;
    let output = match (&error, scripted) {
        (Some(error), _) => error.clone(),
        (None, Some(Value::Object(streams))) => ["stdout", "stderr"]
            .iter()
            .filter_map(|name| streams.get(*name)?.as_str())
            .collect(),
        (None, Some(result)) => plain(result),
        (None, None) => {
            let there = SessionState {
                cwd: &directory,
                ..*state
            };
            let PredictedOutput {
                text: mut printed,
                unknown,
            } = printed_by(call.text("command").unwrap_or_default(), &there);
            unknown_output = Some(unknown);
            if !printed.is_empty() && !printed.ends_with('\n') {
                printed.push('\n');
            }
            printed
        }
    };
    let code = u8::from(error.is_some());
    Effect {
        told: json!(format!(
            "Process exited with code {code}\nOutput:\n{output}"
        )),
        // Hooks get the output alone, so they cannot tell that a command failed.
        response: json!(output),
        unknown_output,
        error,
        ..Effect::default()
    }
}

fn patch(call: &ToolCall, state: &SessionState) -> Effect {
    let patch = tools::parse_patch(call).unwrap_or_default();
    // A patch that may apply only to the real files changes nothing here.
    let plan = patch
        .plan(&tools::workdir(call, state), state)
        .unwrap_or_default();
    if let Some(file) = plan.unwritable {
        return failed(format!("Failed to write file {}", file.display()));
    }
    let report = format!(
        "Exit code: 0\nWall time: 0 seconds\nOutput:\nSuccess. Updated the following files:\n{}",
        patch.summary()
    );
    Effect {
        changes: plan.changes,
        ..returning(report)
    }
}

fn image(call: &ToolCall, state: &SessionState) -> Effect {
    let path = state.cwd.join(call.text("path").unwrap_or_default());
    match state.disk.kind(&path) {
        Some(FileKind::File { .. }) => returning("an image"),
        _ => failed(format!("unable to locate image at {}", path.display())),
    }
}

fn mcp_call(call: &ToolCall, scripted: Option<&Value>) -> Effect {
    if !call.input.is_object() {
        return failed("the arguments of an MCP tool must be an object".into());
    }
    let response = match scripted {
        Some(result) if result.get("content").is_some() => result.clone(),
        Some(result) => json!({"content": [{"type": "text", "text": plain(result)}]}),
        None => json!({"content": [{"type": "text", "text": "ok"}]}),
    };
    Effect {
        told: response["content"].clone(),
        unknown_output: scripted.is_none().then(|| OutputOrigin::Program.into()),
        response,
        ..Effect::default()
    }
}

/// The keys that are unknown when hooks may fire at moments that the mock does not follow.
const HOOKS_AND_TEXT: &[Key] = &[Key::Fired, Key::ModelSees, Key::UserSees];

fn input_to_a_command() -> Effect {
    let what = "a command that outlasts its call";
    let gap = NotSimulated::new(clause!("codex.not-simulated"), what, HOOKS_AND_TEXT);
    Effect {
        unreported: true,
        not_simulated: Some(gap),
        ..returning("")
    }
}

fn subagent() -> Effect {
    let what = "a subagent, which runs beside the session and fires its hooks at no fixed step,";
    let gap = NotSimulated::new(clause!("codex.not-simulated"), what, HOOKS_AND_TEXT)
        .with_help("Fire SubagentStart or SubagentStop with an `event` step.");
    Effect {
        not_simulated: Some(gap),
        ..returning(r#"{"agent_id":"00000000-0000-7000-8000-000000000001"}"#)
    }
}
