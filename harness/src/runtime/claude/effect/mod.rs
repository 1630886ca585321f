//! What an allowed call does and returns. No tool runs: responses are filled from the scratch files.

mod agent;
mod files;
mod search;

pub use agent::subagent_result;

use serde_json::{Map, Value, json};

use super::{bash, prompt};
use crate::engine::protocol::{Effect, overlay};
use crate::engine::state::{SessionState, ToolCall};

pub fn perform(call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
    if let Some(error) = scripted.and_then(|result| result.get("error")) {
        return failure(
            error
                .as_str()
                .map_or_else(|| error.to_string(), String::from),
        );
    }
    let mut effect = natural(call, state);
    if let Some(scripted) = scripted {
        effect.error = None;
        effect.response = scripted_response(&call.tool, effect.response, scripted);
        effect.told = told(&call.tool, &effect.response).unwrap_or_else(|| text_of(scripted));
    }
    effect
}

fn natural(call: &ToolCall, state: &SessionState) -> Effect {
    let field = |name: &str| call.text(name).unwrap_or_default();
    let responding = |response: Value| {
        let told = told(&call.tool, &response).unwrap_or_else(|| text_of(&response));
        Effect {
            response,
            told,
            ..Effect::default()
        }
    };
    match call.tool.as_str() {
        "Bash" => {
            let cwd = bash::moves_to(field("command"), state);
            let stdout = crate::runtime::printed::printed_by(field("command"), state);
            let response = json!({
                "stdout": stdout.trim_end(), "stderr": "", "interrupted": false, "isImage": false,
                "noOutputExpected": cwd.is_some(),
            });
            Effect {
                cwd,
                ..responding(response)
            }
        }
        "Read" => responding(files::read(call, state)),
        "Write" => files::write(call, state),
        "Edit" => files::edit(call, state),
        "Glob" => responding(search::glob(call, state)),
        "Grep" => responding(search::grep(call, state)),
        "NotebookEdit" => responding(overlay(
            json!({"cell_type": "code", "edit_mode": "replace", "error": ""}),
            &call.input,
        )),
        "WebFetch" => responding(
            json!({"bytes": 0, "code": 200, "codeText": "OK", "result": "", "durationMs": 1, "url": field("url")}),
        ),
        "WebSearch" => {
            responding(json!({"query": field("query"), "results": [], "durationSeconds": 0}))
        }
        "Agent" => agent::start(call, state),
        "Skill" => Effect {
            skill: prompt::skill_named(field("skill"), state),
            ..responding(json!({"success": true, "commandName": field("skill")}))
        },
        "EnterPlanMode" => Effect {
            mode: Some("plan".into()),
            ..responding(json!({"message": "Entered plan mode."}))
        },
        "ExitPlanMode" => Effect {
            mode: (state.mode == "plan").then(|| "default".into()),
            ..responding(json!({"plan": call.input.get("plan"), "isAgent": false}))
        },
        tool if is_mcp(tool) => responding(blocks("ok")),
        _ => responding(json!({"success": true})),
    }
}

fn failure(error: String) -> Effect {
    Effect {
        told: json!(error),
        error: Some(error),
        ..Effect::default()
    }
}

/// Text goes where the tool's output does, and an object is laid over the real shape.
fn scripted_response(tool: &str, mut response: Value, scripted: &Value) -> Value {
    let slot = match tool {
        "Bash" => "/stdout",
        "Read" => "/file/content",
        "WebFetch" => "/result",
        _ => "/",
    };
    if scripted.is_object() && response.is_object() {
        return overlay(response, scripted);
    }
    match (scripted, response.pointer_mut(slot)) {
        (Value::String(_), Some(slot)) => *slot = scripted.clone(),
        (Value::String(text), None) if is_mcp(tool) => return blocks(text),
        _ => return scripted.clone(),
    }
    response
}

/// What the model is told of a response, when the response has the tool's shape.
fn told(tool: &str, response: &Value) -> Option<Value> {
    let text = match tool {
        "Bash" => {
            response["interrupted"].as_bool()?;
            let streams = [response["stdout"].as_str()?, response["stderr"].as_str()?];
            let said = streams
                .into_iter()
                .filter(|stream| !stream.is_empty())
                .collect::<Vec<_>>()
                .join("\n");
            if said.is_empty() {
                "(Bash completed with no output)".into()
            } else {
                said
            }
        }
        "Read" => {
            let (content, first) = (
                response["file"]["content"].as_str()?,
                response["file"]["startLine"].as_u64()?,
            );
            let lines = content
                .split('\n')
                .zip(first..)
                .map(|(line, number)| format!("{number}\t{line}"));
            lines.collect::<Vec<_>>().join("\n")
        }
        "Glob" | "Grep" => search::told(response)?,
        "WebFetch" => response["result"].as_str()?.into(),
        _ if is_mcp(tool) && !response.is_object() => return Some(response.clone()),
        _ if is_mcp(tool) => response.to_string(),
        _ => return None,
    };
    Some(Value::String(text))
}

/// What the model is told instead, when a PostToolUse answer replaces the output with one that fits.
pub fn replacement(tool: &str, specific: &Map<String, Value>) -> Option<Value> {
    let for_mcp = || {
        specific
            .get("updatedMCPToolOutput")
            .filter(|_| is_mcp(tool))
    };
    told(tool, specific.get("updatedToolOutput").or_else(for_mcp)?)
}

fn is_mcp(tool: &str) -> bool {
    tool.starts_with(super::PROFILE.mcp.prefix)
}

fn blocks(text: &str) -> Value {
    json!([{"type": "text", "text": text}])
}

fn text_of(value: &Value) -> Value {
    if value.is_string() {
        value.clone()
    } else {
        Value::String(value.to_string())
    }
}
