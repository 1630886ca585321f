//! Codex's equivalents of the calls and modes in which a ported case is written.

use serde_json::json;

use super::{patch, tools};
use crate::Porting;
use hookrig_core::engine::state::ToolCall;

pub static PORTING: Porting = Porting { call, mode };

fn mode(mode: &str) -> Option<&'static str> {
    match mode {
        // Codex's default already lets a patch change the project.
        "default" | "acceptEdits" => Some("default"),
        "dontAsk" => Some("never"),
        "bypassPermissions" => Some("yolo"),
        _ => None,
    }
}

/// Translates a call. Codex has no tool for reading or searching, and no single command is their
/// equivalent.
fn call(call: &ToolCall) -> Option<ToolCall> {
    let (tool, input) = match call.tool.as_str() {
        "Bash" => (tools::SHELL, json!({"command": call.input["command"]})),
        "Write" => {
            let text = patch::adding(call.text("file_path")?, call.text("content")?);
            (tools::PATCH, json!({"command": text}))
        }
        "Edit" => {
            let old = call.text("old_string")?;
            let new = call.text("new_string")?;
            let text = patch::replacing(call.text("file_path")?, old, new);
            (
                tools::PATCH,
                json!({"command": text, tools::ASSUMED_TO_APPLY: true}),
            )
        }
        "Agent" => (tools::SPAWN_AGENT, json!({"message": call.text("prompt")?})),
        _ => return None,
    };
    Some(ToolCall {
        tool: tool.into(),
        input,
    })
}
