//! What an allowed call does and returns. No tool runs: responses are filled from the scratch files.

mod agent;
mod files;
mod response;
mod search;
mod tasks;
pub mod worktree;

pub use agent::subagent_result;
pub use response::replacement;

use serde_json::{Value, json};

use self::response::{blocks, failure, is_mcp, responding};
use super::skills::{self, Invoker};
use super::{bash, variables};
use crate::shared::printed::printed_by;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Effect, OutputOrigin, overlay};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::text::plain;

/// Simulates a call. `scripted` is the step's `result`, if it has one.
pub fn perform(call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
    let Some(scripted) = scripted else {
        return simulate(call, state);
    };
    match scripted.get("error") {
        Some(error) => failure(plain(error)),
        None => response::as_scripted(&call.tool, simulate(call, state), scripted),
    }
}

/// What becomes of a call once the hooks have answered the events that it fired.
pub fn conclude(
    call: &ToolCall,
    effect: Effect,
    hooks: &mut Answer,
    state: &SessionState,
) -> Effect {
    match call.tool.as_str() {
        "TaskCreate" | "TaskUpdate" => tasks::conclude(call, effect, hooks),
        "Agent" | "EnterWorktree" => worktree::conclude(effect, hooks, state),
        _ => effect,
    }
}

fn simulate(call: &ToolCall, state: &SessionState) -> Effect {
    let tool = call.tool.as_str();
    let response = match tool {
        "Agent" => return agent::start(call, state),
        "Bash" => return shell(call, state),
        "Edit" => return files::edit(call, state),
        "EnterPlanMode" => return enter_plan_mode(state),
        "EnterWorktree" => return worktree::enter(call, state),
        "ExitPlanMode" => return exit_plan_mode(call, state),
        "ExitWorktree" => return worktree::exit(call, state),
        "Glob" => return search::glob(call, state),
        "Grep" => return search::grep(call, state),
        "Read" => return files::read(call, state),
        "Skill" => return skill(call, state),
        "TaskCreate" => return tasks::create(call, state),
        "TaskUpdate" => return tasks::update(call, state),
        "Write" => return files::write(call, state),
        "AskUserQuestion" => overlay(json!({"answers": {}}), &call.input),
        "NotebookEdit" => {
            let defaults = json!({"cell_type": "code", "edit_mode": "replace", "error": ""});
            overlay(defaults, &call.input)
        }
        "TaskGet" => tasks::get(call, state),
        "TaskList" => tasks::list(state),
        "TodoWrite" => json!({"oldTodos": [], "newTodos": call.input["todos"]}),
        "WebFetch" => json!({
            "bytes": 0, "code": 200, "codeText": "OK", "result": "", "durationMs": 1,
            "url": call.input["url"],
        }),
        "WebSearch" => json!({"query": call.input["query"], "results": [], "durationSeconds": 0}),
        _ if is_mcp(tool) => blocks("ok"),
        _ => json!({"success": true}),
    };
    let is_made_up = !matches!(
        tool,
        "AskUserQuestion" | "NotebookEdit" | "TaskGet" | "TaskList" | "TodoWrite"
    );
    Effect {
        unknown_output: is_made_up.then(|| OutputOrigin::Program.into()),
        ..responding(tool, response)
    }
}

fn shell(call: &ToolCall, state: &SessionState) -> Effect {
    let command = call.text("command").unwrap_or_default();
    let cwd = bash::moves_to(command, state);
    let printed = printed_by(command, state);
    let response = json!({
        "stdout": printed.text.trim_end(), "stderr": "", "interrupted": false,
        "isImage": false, "noOutputExpected": cwd.is_some(),
    });
    let mut effect = responding("Bash", response);
    effect.unknown_output = Some(printed.unknown);
    if !variables::is_set_on("CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR", state) {
        effect.cwd = cwd;
    } else if let Some(cwd) = cwd
        && cwd != state.cwd
        && state.depth == 0
    {
        // process.cwd: the move is reported, and then undone.
        let fields =
            json!({"old_cwd": state.cwd.to_string_lossy(), "new_cwd": cwd.to_string_lossy()});
        effect.events.push(("CwdChanged", fields));
    }
    effect
}

fn skill(call: &ToolCall, state: &SessionState) -> Effect {
    let name = call.text("skill").unwrap_or_default();
    let Some(skill) = skills::find(name, state) else {
        return failure(format!("Unknown skill: {name}"));
    };
    let arguments = call.text("args").unwrap_or_default();
    let start = match skills::start(skill, arguments, Invoker::Model, state) {
        Ok(start) => start,
        Err(refusal) => return failure(refusal.text),
    };
    // A forked skill reports what its subagent says.
    let told = match start.subagent {
        Some(_) => Value::Null,
        None => json!(format!("Launching skill: {name}")),
    };
    Effect {
        response: json!({"success": true, "commandName": name}),
        told,
        context: start.texts,
        unknown_output: start.unknown_output,
        events: start.events,
        skill: start.skill,
        subagent: start.subagent,
        ..Effect::default()
    }
}

fn enter_plan_mode(state: &SessionState) -> Effect {
    let mut progress = state.progress.clone();
    if state.mode != "plan" {
        progress.mode_before_plan = Some(state.mode.into());
    }
    Effect {
        mode: Some("plan".into()),
        progress: Some(progress),
        ..responding("EnterPlanMode", json!({"message": "Entered plan mode."}))
    }
}

/// Leaves plan mode (loop.interaction). The session goes back to the mode that it had, unless a
/// hook has set another.
fn exit_plan_mode(call: &ToolCall, state: &SessionState) -> Effect {
    let earlier = state.progress.mode_before_plan.as_deref();
    Effect {
        response: json!({"plan": call.input.get("plan"), "isAgent": false}),
        told: json!("User has approved exiting plan mode. You can now proceed."),
        mode: (state.mode == "plan").then(|| earlier.unwrap_or("default").into()),
        ..Effect::default()
    }
}
