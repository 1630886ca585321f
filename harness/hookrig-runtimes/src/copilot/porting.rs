//! Copilot CLI's equivalents of the calls and modes in which a ported case is written.

use serde_json::json;

use crate::Porting;
use hookrig_core::engine::state::ToolCall;

pub static PORTING: Porting = Porting { call, mode };

fn mode(mode: &str) -> Option<&'static str> {
    match mode {
        "default" => Some("default"),
        "bypassPermissions" => Some("yolo"),
        _ => None,
    }
}

fn call(call: &ToolCall) -> Option<ToolCall> {
    let given = &call.input;
    let path = &given["file_path"];
    let (tool, mut input) = match call.tool.as_str() {
        "Bash" => {
            let mode = (given["run_in_background"] == true).then_some("async");
            let description = call.text("description").unwrap_or("Run it");
            (
                "bash",
                json!({"command": given["command"], "description": description, "mode": mode}),
            )
        }
        "Read" => ("view", json!({"path": path, "view_range": lines(call)})),
        "Write" => (
            "create",
            json!({"path": path, "file_text": given["content"]}),
        ),
        "Edit" if given["replace_all"] != true => (
            "edit",
            json!({"path": path, "old_str": given["old_string"], "new_str": given["new_string"]}),
        ),
        "Glob" => (
            "glob",
            json!({"pattern": given["pattern"], "paths": given["path"]}),
        ),
        "Grep" => (
            "grep",
            json!({"pattern": given["pattern"], "paths": given["path"], "glob": given["glob"]}),
        ),
        "Agent" => (
            "task",
            json!({
                "name": "agent",
                "prompt": given["prompt"],
                "agent_type": call.text("subagent_type").unwrap_or("general-purpose").to_lowercase(),
                "description": given["description"],
            }),
        ),
        _ => return None,
    };
    input.as_object_mut()?.retain(|_, value| !value.is_null());
    Some(ToolCall {
        tool: tool.into(),
        input,
    })
}

/// The first and the last line of a partial read. The tool takes -1 for the end of the file.
fn lines(read: &ToolCall) -> Option<[i64; 2]> {
    match (read.input["offset"].as_i64(), read.input["limit"].as_i64()) {
        (None, None) => None,
        (Some(first), None) => Some([first, -1]),
        (first, Some(count)) => {
            let first = first.unwrap_or(1);
            Some([first, first.saturating_add(count).saturating_sub(1)])
        }
    }
}
