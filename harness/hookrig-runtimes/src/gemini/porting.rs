//! Gemini CLI's equivalents of the calls and modes in which a ported case is written.

use serde_json::{Value, json};

use super::tools::SHELL;
use crate::Porting;
use hookrig_core::engine::state::ToolCall;

pub static PORTING: Porting = Porting { call, mode };

fn mode(mode: &str) -> Option<&'static str> {
    match mode {
        "default" => Some("default"),
        "acceptEdits" => Some("auto_edit"),
        "bypassPermissions" => Some("yolo"),
        "plan" => Some("plan"),
        _ => None,
    }
}

fn call(call: &ToolCall) -> Option<ToolCall> {
    let given = &call.input;
    let (tool, mut input) = match call.tool.as_str() {
        "Bash" => (
            SHELL,
            json!({"command": given["command"], "description": given["description"], "is_background": given["run_in_background"]}),
        ),
        "Read" => (
            "read_file",
            json!({"file_path": given["file_path"], "start_line": given["offset"], "end_line": last_line(given)}),
        ),
        "Write" => (
            "write_file",
            json!({"file_path": given["file_path"], "content": given["content"]}),
        ),
        "Edit" => (
            "replace",
            json!({
                "file_path": given["file_path"],
                "instruction": "Replace the text",
                "old_string": given["old_string"],
                "new_string": given["new_string"],
                "allow_multiple": given["replace_all"],
            }),
        ),
        "Glob" => (
            "glob",
            json!({"pattern": given["pattern"], "dir_path": given["path"]}),
        ),
        "Grep" => (
            "grep_search",
            json!({"pattern": given["pattern"], "dir_path": given["path"]}),
        ),
        // `web_fetch` finds the URL in the prompt.
        "WebFetch" => (
            "web_fetch",
            json!({"prompt": format!("{} {}", call.text("prompt")?, call.text("url")?)}),
        ),
        "WebSearch" => ("google_web_search", json!({"query": given["query"]})),
        _ => return None,
    };
    input.as_object_mut()?.retain(|_, value| !value.is_null());
    Some(ToolCall {
        tool: tool.into(),
        input,
    })
}

fn last_line(read: &Value) -> Option<u64> {
    let first = read["offset"].as_u64().unwrap_or(1);
    first.checked_add(read["limit"].as_u64()?)?.checked_sub(1)
}
