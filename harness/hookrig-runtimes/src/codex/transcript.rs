//! A rollout: the file in which Codex keeps a conversation, one item of the model API on each line.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{settings, tools};
use crate::Imported;
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::protocol::Identity;
use hookrig_core::engine::state::{Layout, ToolCall};
use hookrig_core::step::{Action, Call, Step};
use hookrig_core::text::strings;

pub fn path(who: &Identity, layout: &Layout) -> PathBuf {
    let day = who.started.get(..10).unwrap_or_default().replace('-', "/");
    let time = who.started.get(..19).unwrap_or_default().replace(':', "-");
    let name = format!("rollout-{time}-{}.jsonl", who.session);
    let sessions = settings::user_directory(layout).join("sessions");
    sessions.join(day).join(name)
}

pub fn entry(message: &Message, index: usize, who: &Identity) -> Value {
    let item = match message {
        Message::User(text) => json!({
            "type": "message",
            "role": "user",
            "content": [{"type": "input_text", "text": text}],
        }),
        Message::Say(text) => json!({
            "type": "message",
            "role": "assistant",
            "content": [{"type": "output_text", "text": text}],
        }),
        // A line has one item, so only the first call of a batch is written.
        Message::Calls(calls) => match calls.first() {
            Some((id, call)) => call_item(id, call),
            None => Value::Null,
        },
        Message::Result { id, told, .. } => {
            json!({"type": "function_call_output", "call_id": id, "output": told})
        }
    };
    json!({"timestamp": who.started, "ordinal": index, "type": "response_item", "payload": item})
}

/// A call as the model writes it, which is not always as hooks see it.
pub fn call_item(id: &str, call: &ToolCall) -> Value {
    if call.tool == tools::PATCH {
        let patch = call.text("command").unwrap_or_default();
        return json!({"type": "custom_tool_call", "call_id": id, "name": call.tool, "input": patch});
    }
    let mut item = json!({"type": "function_call", "call_id": id, "name": call.tool});
    let mut arguments = call.input.clone();
    if call.tool == tools::SHELL {
        item["name"] = json!(tools::SHELL_FOR_THE_MODEL);
        rename_field(&mut arguments, "command", "cmd");
    } else if let Some((namespace, name)) = tools::namespaced(&call.tool) {
        item["namespace"] = json!(namespace);
        item["name"] = json!(name);
    }
    item["arguments"] = json!(arguments.to_string());
    item
}

/// The reverse of `call_item`. None for any other item.
fn call_in(item: &Value) -> Option<ToolCall> {
    let name = item["name"].as_str()?;
    let mut input = match item["type"].as_str()? {
        "custom_tool_call" if name == tools::PATCH => json!({"command": item["input"]}),
        "function_call" => serde_json::from_str(item["arguments"].as_str()?).ok()?,
        _ => return None,
    };
    if name == tools::SHELL_FOR_THE_MODEL {
        rename_field(&mut input, "cmd", "command");
    }
    let tool = match item["namespace"].as_str() {
        Some(server) if server.starts_with("mcp__") => format!("{server}__{name}"),
        _ => tools::name_for_hooks(name).to_owned(),
    };
    Some(ToolCall { tool, input })
}

fn rename_field(input: &mut Value, from: &str, to: &str) {
    if let Some(fields) = input.as_object_mut()
        && let Some(value) = fields.shift_remove(from)
    {
        fields.shift_insert(0, to.into(), value);
    }
}

/// Imports the prompts and the calls of a real rollout.
pub fn import(lines: &[Value]) -> Imported {
    let opening = lines.iter().find(|line| line["type"] == "session_meta");
    let project = opening.and_then(|line| line["payload"]["cwd"].as_str());
    let actions = lines
        .iter()
        .filter_map(|line| action_in(&line["type"], &line["payload"]));
    Imported {
        project: project.map(String::from),
        steps: actions.map(Step::new).collect(),
    }
}

fn action_in(kind: &Value, payload: &Value) -> Option<Action> {
    // The model's items also contain text that Codex added in the user's name, so prompts come from
    // events.
    if kind == "event_msg" && payload["item"]["type"] == "UserMessage" {
        let texts = strings(&payload["item"], &["content", "text"]);
        return Some(Action::Prompt(texts.join("\n")));
    }
    if kind != "response_item" {
        return None;
    }
    let ToolCall { tool, input } = call_in(payload)?;
    Some(Action::Call(Call {
        tool,
        input,
        ..Call::default()
    }))
}
